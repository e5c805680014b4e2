import models  # noqa: F401  As in the application, it sets NumPy's switches before that loads.
