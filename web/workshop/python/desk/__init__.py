"""What the workshop runs beside a pupil's code, apart from the marking."""
