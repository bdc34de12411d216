"""A dialect conversion in which the real compiler says what is legal. `pipeline` is the place to start."""
