//! Hints, lessons and pictures of steps.
