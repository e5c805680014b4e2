"""Everything the front ends share. No Qt."""

import models  # noqa: F401  It sets the libraries' switches before they load.
