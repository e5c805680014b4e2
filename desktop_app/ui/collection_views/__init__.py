"""The sidebar and the tray, which show the collection."""
