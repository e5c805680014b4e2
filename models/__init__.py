"""Neural models. They see tensors and text, never the library."""
