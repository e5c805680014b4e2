"""Everything the front ends share. No Qt."""
