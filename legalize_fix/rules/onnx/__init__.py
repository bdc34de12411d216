"""Rules for ops that only ONNX has."""
