"""The language model, run by llama.cpp."""
