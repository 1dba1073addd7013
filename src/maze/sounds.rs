//! Invisible Maze's sounds.

crate::base::sounds::sounds! {
    in "maze";
    Title = "title",
    Bump = "bump",
    Hint = "hint",
    Saved = "saved",
    GaveUp = "gave-up",
    Won = "won",
}
