"""The project file: layers, history, import, adjudication and release."""
