"""The teacher's pages: opening a room, running its rounds, who needs her, and downloads."""
