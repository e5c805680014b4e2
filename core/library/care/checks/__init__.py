"""The checks of ``thatphoto doctor``."""
