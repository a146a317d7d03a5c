"""Reads the layers of a model from its file: a config.json, a .pt2 or an .onnx."""
