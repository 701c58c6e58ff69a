"""The dialogue about English itself."""
