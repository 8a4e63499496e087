"""What a desktop supplies to the engine: a window, a mixer, a clipboard and folders."""
