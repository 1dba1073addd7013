//! The machine's own sounds.

crate::base::sounds::sounds! {
    in "pc";
    VolumeOn = "volume-on",
    Ignored = "ignored",
}
