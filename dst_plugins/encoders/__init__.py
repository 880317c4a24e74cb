"""What trackers built on a Hugging Face encoder share. Its modules import torch."""
