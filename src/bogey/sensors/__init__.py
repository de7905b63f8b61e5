"""Sensor systems. Each is one module or folder here with a subclass of `SensorSystem`."""
