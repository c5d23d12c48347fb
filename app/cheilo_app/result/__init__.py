"""The simulated result: choices, drawing and exports."""
