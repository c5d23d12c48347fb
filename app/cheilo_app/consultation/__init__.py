"""What the family sees and takes home, the clinical report, and the user guide."""
