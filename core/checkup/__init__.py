"""What `thatphoto doctor` looks at: the library, the models, the devices and the system."""
