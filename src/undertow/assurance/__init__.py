"""What a finished run is worth: agreement, calibration and corrected rates."""
