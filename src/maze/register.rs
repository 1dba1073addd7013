//! The registration form. It prints a keepsake, and asks for nothing.

use std::path::Path;

use ratatui::layout::Rect;

use super::sounds::Sound;
use crate::{
    pc::{Pc, PowerOff},
    store::disk,
    ui::{
        Canvas, Role, Scene,
        widgets::{
            dialog,
            form::{Control, Form, button_row},
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Name,
    Motto,
    Print,
    Cancel,
}

fn certificate(name: &str, motto: &str) -> String {
    let motto = if motto.is_empty() { String::new() } else { format!("\"{motto}\"") };
    let lines = [
        "",
        "I N V I S I B L E   M A Z E",
        "",
        "This is to say that",
        "",
        name,
        "",
        "is a registered walker, and may bump into",
        "any wall, seen or unseen, for life.",
        "",
        &motto,
        "",
        "Fee: none.",
        "",
    ];
    let border = format!("+{}+\n", "-".repeat(66));
    format!("{border}{}{border}", String::from_iter(lines.map(|line| format!("|{line:^66}|\n"))))
}

pub fn run(pc: &mut Pc, under: Scene, data: &Path) -> Result<(), PowerOff> {
    let area = Canvas::dialog_area(70, 9);
    let field = |part, label, row: u16, help| {
        Control::field(part, label, Rect::new(area.x + 10, area.y + row, 61, 1)).help(help)
    };
    let fields = [
        field(Part::Name, "Name", 4, "The name for the certificate."),
        field(Part::Motto, "Motto", 6, "A few words to walk by. This may stay empty."),
    ];
    let buttons = button_row(
        Rect { y: area.y + 8, ..area },
        &[
            (Part::Print, "Print", "Writes the certificate to a text file in the data folder."),
            (Part::Cancel, "Cancel", "Prints nothing."),
        ],
    );

    let mut form = Form::new(fields.into_iter().chain(buttons));
    let scene = |canvas: &mut Canvas| {
        under(canvas);
        canvas.dialog(area, "Register");
        canvas.centred(
            area,
            area.y + 2,
            "It costs nothing, and the form goes nowhere but into a file.",
            Role::Strong,
        );
    };
    while form.run(pc, &scene)? == Some(Part::Print) {
        let (name, path) = (
            form.text(Part::Name),
            disk::unused_path(|number| data.join(format!("REGISTER{number}.TXT"))),
        );
        if name.is_empty() {
            dialog::notice(pc, &scene, "Register", "The certificate needs a name.")?;
            continue;
        }
        match disk::write(&path, certificate(&name, &form.text(Part::Motto)).as_bytes()) {
            Ok(()) => {
                pc.play(&Sound::Saved.tune());
                return dialog::notice(
                    pc,
                    under,
                    "Register",
                    &format!("Printed to {}", path.display()),
                );
            }
            Err(error) => dialog::notice(
                pc,
                &scene,
                "Register",
                &format!("It could not be printed: {error}"),
            )?,
        }
    }
    Ok(())
}
