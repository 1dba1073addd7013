//! Rendered pixels of the test card, against figures that are written out here.

use image::RgbImage;

use crate::rig::*;

const RGBI: &str = "000000 0000AA 00AA00 00AAAA AA0000 AA00AA AA5500 AAAAAA 555555 5555FF 55FF55 55FFFF FF5555 FF55FF FFFF55 FFFFFF";
const IBM_5153: &str = "000000 0000C4 00C400 00C4C4 C40000 C400C4 C47E00 C4C4C4 4E4E4E 4E4EDC 4EDC4E 4EF3F3 DC4E4E F34EF3 F3F34E FFFFFF";

struct Card {
    image: RgbImage,
    cell: (u32, u32),
}

/// The card after each of `scripts`.
fn cards<const N: usize>(options: &str, scripts: [&str; N]) -> [Card; N] {
    let home = Home::new();
    let script = String::from_iter(
        scripts.iter().enumerate().map(|(number, verbs)| format!("{verbs}\nshot {number}.png\n")),
    );
    home.run_script(&format!("testcard --speed max {options}"), &script).succeeded();
    std::array::from_fn(|number| {
        let image = image::open(home.path(&format!("{number}.png"))).unwrap().into_rgb8();
        Card { cell: (image.width() / 80, image.height() / 25), image }
    })
}

/// With blinking text lit, and with it dark: frame 20 or so at every refresh rate.
fn both_phases(options: &str) -> [Card; 2] {
    cards(options, ["", "wait 400"])
}

impl Card {
    fn dot(&self, (column, row): (u32, u32), x: u32, y: u32) -> String {
        let [red, green, blue] = self.image[(column * self.cell.0 + x, row * self.cell.1 + y)].0;
        format!("{red:02X}{green:02X}{blue:02X}")
    }

    /// The colours of an attribute's full block and of its space.
    fn pair(&self, attribute: u32) -> [String; 2] {
        [0, 1].map(|offset| self.dot((3 * (attribute % 16) + offset, attribute / 16), 3, 3))
    }

    fn lit_rows(&self, cell: (u32, u32)) -> Vec<u32> {
        (0..self.cell.1).filter(|y| self.dot(cell, 3, *y) != "000000").collect()
    }
}

fn check_colours(options: &str, palette: &str) {
    let (colours, [lit, dark]): (Vec<&str>, _) =
        (palette.split(' ').collect(), both_phases(options));
    for attribute in 0..256 {
        let (foreground, background) =
            (colours[attribute as usize % 16], colours[attribute as usize / 16 % 8]);
        assert_eq!(lit.pair(attribute), [foreground, background], "{options} {attribute:02X}");
        let blinked = if attribute < 128 { foreground } else { background };
        assert_eq!(
            dark.pair(attribute),
            [blinked, background],
            "{options} {attribute:02X} blinking"
        );
    }
}

#[test]
fn all_256_attributes_show_their_colours_and_blink_on_the_colour_adapters() {
    for adapter in ["cga", "ega", "vga"] {
        check_colours(&format!("--adapter {adapter}"), RGBI);
    }
}

#[test]
fn each_monitor_has_its_own_colours() {
    check_colours("--adapter cga --palette 5153", IBM_5153);
    check_colours("--adapter cga --palette clone", &RGBI.replace("AA5500", "AAAA00"));
    check_colours("--dark-gray black", &RGBI.replace("555555", "000000"));
}

#[test]
fn the_top_bit_can_mean_a_bright_background_instead() {
    let (colours, [card]): (Vec<&str>, _) =
        (RGBI.split(' ').collect(), cards("", ["key b\nwait 400"]));
    for attribute in 0..256 {
        assert_eq!(
            card.pair(attribute),
            [colours[attribute as usize % 16], colours[attribute as usize / 16]]
        );
    }
}

#[test]
fn all_256_attributes_follow_the_mdas_rules_in_each_phosphor() {
    const BLACK: &str = "000000";
    for (phosphor, normal, bright) in [
        ("green", "08C72C", "34FF5D"),
        ("amber", "C27A0A", "FFAE24"),
        ("white", "AFB3B0", "FFFDED"),
    ] {
        let [lit, dark] = both_phases(&format!("--mono --phosphor {phosphor}"));
        for attribute in 0..256 {
            let [block, space] = lit.pair(attribute);
            match attribute {
                0x00 | 0x08 | 0x80 | 0x88 => assert_eq!([&block, &space], [BLACK, BLACK]),
                0x70 | 0xF0 => assert_eq!([&block, &space], [BLACK, normal]),
                0x78 | 0xF8 => assert!(
                    space == normal && BLACK < block.as_str() && block.as_str() < normal,
                    "{block}"
                ),
                _ => {
                    assert_eq!(
                        [&block, &space],
                        [if attribute & 8 == 0 { normal } else { bright }, BLACK],
                        "{attribute:02X}"
                    );
                    let underline = lit.lit_rows((3 * (attribute % 16) + 1, attribute / 16));
                    assert_eq!(
                        underline,
                        &[12][..usize::from(attribute % 8 == 1)],
                        "{attribute:02X}"
                    );
                }
            }
            assert_eq!(
                &dark.pair(attribute)[0],
                if attribute < 128 { &block } else { &space },
                "{attribute:02X} blinking"
            );
        }
    }
}

#[test]
fn each_adapter_has_its_own_picture_size_and_blinking_cursor() {
    for (adapter, size, rows) in [
        ("mda", (720, 350), [11, 12]),
        ("cga", (640, 200), [6, 7]),
        ("ega", (640, 350), [11, 12]),
        ("vga", (720, 400), [13, 14]),
    ] {
        let [on, off] = cards(&format!("--adapter {adapter}"), ["", "wait 200"]);
        assert_eq!(on.image.dimensions(), size);
        assert_eq!(
            (on.lit_rows((19, 21)), off.lit_rows((19, 21))),
            (rows.to_vec(), vec![]),
            "{adapter}"
        );
    }
}

#[test]
fn the_ninth_column_repeats_the_eighth_for_c0_to_df_only() {
    for adapter in ["mda", "vga"] {
        let [card] = cards(&format!("--adapter {adapter}"), [""]);
        for character in 0..256 {
            let cell = (56 + character % 16, character / 16);
            for y in 0..card.cell.1 {
                let expected = if (0xC0..=0xDF).contains(&character) {
                    card.dot(cell, 7, y)
                } else {
                    "000000".to_owned()
                };
                assert_eq!(card.dot(cell, 8, y), expected, "{adapter} {character:02X}");
            }
        }
    }
}

#[test]
fn only_the_ega_and_the_vga_obey_the_palette_registers() {
    for (adapter, colour_6, colour_9) in
        [("cga", "AA5500", "5555FF"), ("ega", "AAAA00", "0000FF"), ("vga", "AAAA00", "0000FF")]
    {
        let [card] = cards(&format!("--adapter {adapter}"), ["key p"]);
        assert_eq!([&card.pair(6)[0], &card.pair(9)[0]], [colour_6, colour_9], "{adapter}");
    }
}
