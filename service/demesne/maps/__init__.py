"""Map files in, pictures and files out."""
