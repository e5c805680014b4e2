"""The photo side of the window: the grid, the timeline, the map and the viewer."""
