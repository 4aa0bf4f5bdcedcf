"""Real Tk windows that never show, with the clock, keys and clicks that drive them."""
