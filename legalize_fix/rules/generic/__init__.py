"""Rules for any op: another spelling, a wider float, and tensors that a target cannot hold."""
