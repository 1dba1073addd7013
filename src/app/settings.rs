//! `settings.toml`. It belongs to the player: only a key whose value was changed is ever rewritten.

use std::{
    io,
    ops::Range,
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail};
use strum::VariantArray;
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use crate::{
    base::{
        files::{self, MIB},
        text, typing,
    },
    pc::{
        config::{Config, Setting},
        input::{
            Bindings,
            pad::{Button, Control},
        },
    },
    store::disk,
};

const FIRST_LINES: &str = "\
# Morabis reads this file at each start, and F2 writes to it.
# Keys and pad buttons can be rebound at its end:
#
#   [keys]
#   h = \"left\"
#
#   [pad]
#   south = \"east\"
#   lb = \"R\"

";

const FONT: &str = "font";
/// Between double quotes, TOML reads the `\t` of `fonts\thin.psf` as a tab.
pub const ABOUT_BACKSLASHES: &str = r"a path with \ needs single quotes, as in 'fonts\thin.psf'";

#[derive(Debug, Default)]
pub struct Settings {
    pub config: Config,
    pub bindings: Bindings,
    pub font: Option<PathBuf>,
}

/// A mistake, and the bytes of the file where it stands.
type Mistake = (Option<Range<usize>>, anyhow::Error);

type Bind = fn(&mut Settings, &str, &Item) -> anyhow::Result<()>;

fn spelling(key: &str) -> String {
    key.to_lowercase().replace('-', "_").replace("grey", "gray")
}

/// `speed = 8` and `speed = "8"` mean the same.
fn as_text(item: &Item) -> anyhow::Result<String> {
    Ok(match item.as_value() {
        Some(Value::String(text)) => text.value().clone(),
        Some(Value::Integer(number)) => number.value().to_string(),
        Some(Value::Float(number)) => number.value().to_string(),
        Some(Value::Boolean(flag)) => flag.value().to_string(),
        _ => bail!("this needs a single word or number"),
    })
}

fn each_pair(
    table: &dyn TableLike,
    mut read: impl FnMut(&str, &Item) -> Result<(), Mistake>,
) -> Result<(), Mistake> {
    table.iter().try_for_each(|(key, item)| {
        read(key, item)
            .map_err(|(span, error)| (span.or(table.key(key).and_then(|key| key.span())), error))
    })
}

impl Settings {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        Self::parse(&read(path)?.unwrap_or_default(), path)
    }

    fn parse(source: &str, path: &Path) -> anyhow::Result<Self> {
        let mut settings = Self::default();
        let outcome = Document::parse(source)
            .map_err(|error| (error.span(), anyhow!("{}", error.message())))
            .and_then(|document| {
                each_pair(document.as_table(), |key, item| settings.accept(key, item))
            });
        outcome.map_err(|mistake| {
            anyhow!(
                "{}, {}. Correct the line or take it out; the file has not been changed",
                path.display(),
                explain(source, mistake)
            )
        })?;
        // A font's path counts from the file that names it.
        settings.font = settings.font.map(|font| path.with_file_name("").join(font));
        Ok(settings)
    }

    fn accept(&mut self, key: &str, item: &Item) -> Result<(), Mistake> {
        let unplaced = |error| (None, error);
        let key = spelling(key);
        let (bind, table): (Bind, _) = match (key.as_str(), item.as_table_like()) {
            ("keys", Some(table)) => (Self::bind_key, table),
            ("pad", Some(table)) => (Self::bind_control, table),
            _ => return self.set(&key, item).map_err(unplaced),
        };
        each_pair(table, |from, to| {
            // The value counts too, since `start` is also a button.
            if Self::default().set(&spelling(from), to).is_ok() {
                return Err(unplaced(anyhow!(
                    "`{from}` is a setting, and must stand above [{key}]"
                )));
            }
            bind(self, from, to).map_err(unplaced)
        })
    }

    fn set(&mut self, key: &str, item: &Item) -> anyhow::Result<()> {
        match (key, key.parse::<Setting>()) {
            (_, Ok(setting)) => self.config.set(setting, &as_text(item)?)?,
            (FONT, _) => {
                self.font = Some(as_text(item)?).filter(|it| !it.is_empty()).map(PathBuf::from)
            }
            ("keys" | "pad", _) => {
                bail!("`{key}` is a table: write [{key}], and a binding on each line after it")
            }
            _ => {
                let names: Vec<String> = Setting::VARIANTS.iter().map(Setting::to_string).collect();
                let known = names.iter().map(String::as_str).chain([FONT, "keys", "pad"]);
                let hint =
                    text::closest(key, known).map(|meant| format!(" (did you mean `{meant}`?)"));
                bail!("there is no setting `{key}`{}", hint.unwrap_or_default())
            }
        }
        Ok(())
    }

    fn bind_key(&mut self, from: &str, to: &Item) -> anyhow::Result<()> {
        self.bindings.keys.push((from.parse()?, as_text(to)?.parse()?));
        Ok(())
    }

    fn bind_control(&mut self, from: &str, to: &Item) -> anyhow::Result<()> {
        let to = as_text(to)?;
        match (from.parse()?, to.parse::<Control>()) {
            (from, Ok(to)) => self.bindings.controls.push((from, to)),
            (Control::Button(from), Err(_)) => {
                self.bindings.buttons_to_keys.push((from, to.parse()?))
            }
            (_, Err(unknown)) => return Err(unknown.into()),
        }
        Ok(())
    }
}

/// With its line, and with the likely cause where the parser names only what it expected.
fn explain(source: &str, (span, error): Mistake) -> String {
    let line_of = |at| source[..source.floor_char_boundary(at)].matches('\n').count() + 1;
    let line = line_of(span.map_or(0, |span| span.start));
    let text = spelling(source.lines().nth(line - 1).unwrap_or_default().trim());
    match typing::slips_in_toml(source).next().filter(|slip| line_of(slip.bytes.start) == line) {
        Some(slip) => format!("line {line}: {}", slip.message),
        None if text.starts_with(FONT) && text.contains('\\') => {
            format!("line {line}: {error:#}; {ABOUT_BACKSLASHES}")
        }
        None => format!("line {line}: {error:#}"),
    }
}

fn read(path: &Path) -> anyhow::Result<Option<String>> {
    match files::read_limited(path, MIB) {
        Ok(bytes) => Ok(Some(text::decode(&bytes))),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

pub fn store(path: &Path, changed: &[Setting], config: &Config) -> anyhow::Result<()> {
    rewrite(path, |root| {
        for setting in changed {
            let text = config.get(*setting);
            let value = text.parse::<bool>().map_or(Value::from(text), Value::from);
            replace(entry(root, &setting.to_string()), value);
        }
    })
}

/// A font in the data folder is named from there, so that the folder can be moved.
pub fn store_font(path: &Path, font: Option<&Path>) -> anyhow::Result<()> {
    let name = |font: &Path| {
        let within = font.strip_prefix(path.with_file_name("")).map(Path::to_owned);
        let font = within.or_else(|_| std::path::absolute(font))?;
        font.to_str().map(Value::from).context("the font's name is not Unicode")
    };
    let value = font.map_or(Ok("".into()), name)?;
    rewrite(path, |root| replace(entry(root, FONT), value))
}

pub fn store_buttons(path: &Path, buttons: &[(Control, Button)]) -> anyhow::Result<()> {
    rewrite(path, |root| {
        let pad = entry(root, "pad").or_insert(toml_edit::table());
        // Any other `pad` is a mistake, for which the file is not rewritten.
        let Some(pad) = pad.as_table_like_mut() else { return };
        for (pressed, button) in buttons {
            // Of two lines for one control, the first counts.
            let is_its_line = |key: &&str| key.parse().is_ok_and(|it: Control| it == *pressed);
            let key = pad.iter().map(|(key, _)| key).find(is_its_line).map(str::to_owned);
            let value = Value::from(button.to_string());
            match key.and_then(|key| pad.get_mut(&key)) {
                Some(item) => replace(item, value),
                None => _ = pad.insert(&pressed.to_string(), Item::Value(value)),
            }
        }
    })
}

/// However the player has spelled it.
fn entry<'a>(root: &'a mut DocumentMut, key: &str) -> &'a mut Item {
    let keys = root.iter().map(|(key, _)| key.to_owned());
    let spelled = keys.filter(|spelled| spelling(spelled) == key).last();
    &mut root[spelled.as_deref().unwrap_or(key)]
}

/// A comment beside the old value stays.
fn replace(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

/// The file is read afresh, since the player may have edited it during play.
fn rewrite(path: &Path, change: impl FnOnce(&mut DocumentMut)) -> anyhow::Result<()> {
    let source = read(path)?;
    Settings::parse(source.as_deref().unwrap_or_default(), path)?;
    let mut document: DocumentMut = source.as_deref().unwrap_or_default().parse()?;
    change(&mut document);
    let text = format!("{}{document}", if source.is_none() { FIRST_LINES } else { "" });
    disk::write(path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
}
