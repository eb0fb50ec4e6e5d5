//! What the commands that read puzzles share.
