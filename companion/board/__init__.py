"""The physical board: its devices, the tracker that reads its switches, its lights and its traces."""
