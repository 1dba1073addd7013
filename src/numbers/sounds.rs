//! WinNumbers' sounds.

crate::base::sounds::sounds! {
    in "numbers";
    Title = "title",
    Refusal = "refusal",
    Higher = "higher",
    Lower = "lower",
    Lost = "lost",
    Won = "won",
}
