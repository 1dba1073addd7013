//! MC, the module compiler: from source to a [`Module`], or to every mistake in it.
//!
//! To add a key, ask for it in the reader of its table, give it a default, and list it in
//! docs/modules.md. Saves hold source, so source that compiles today must compile for good, and
//! to the same ids.

mod check;
mod drawing;
mod effects;
mod fields;
mod kinds;
mod names;
mod node;
mod places;
mod problems;
mod story;
#[cfg(test)]
mod tests;

use std::{
    cell::{Cell, OnceCell},
    collections::BTreeMap,
    str::FromStr,
};

use strum::VariantNames;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    Depth, DrawnLevel, LevelPlan, Module,
    source::{BUILT_IN, File, Source},
};
use check::{Checker, Places};
use fields::Fields;
use names::{Entry, Names, Sort};
use node::Node;
pub use problems::Report;
use problems::{Place, Problems, quoted};

const MOST_LEVELS: u8 = 99;

/// A module with the source that makes it, its base included.
pub struct Compiled {
    pub module: Module,
    pub source: Source,
}

/// What all readers share.
pub struct Context<'a> {
    files: Vec<&'a File>,
    first_own_file: usize,
    problems: Problems,
    /// The lines that are not TOML.
    broken_lines: Vec<Place>,
    names: OnceCell<Names>,
    bottom: Cell<Depth>,
}

impl Context<'_> {
    fn text(&self, file: usize) -> &str {
        &self.files[file].text
    }

    fn is_base(&self, file: usize) -> bool {
        file < self.first_own_file
    }

    fn names(&self) -> &Names {
        self.names.get().expect("ids are gathered before anything refers to one")
    }

    fn is_on_broken_line(&self, place: &Place) -> bool {
        self.broken_lines
            .iter()
            .any(|line| line.file == place.file && line.bytes.contains(&place.bytes.start))
    }

    fn word<T: FromStr + VariantNames>(&self, word: &str, place: &Place) -> Option<T> {
        word.trim().replace(['_', ' '], "-").replace("grey", "gray").parse().ok().or_else(|| {
            let message = format!("unknown word {} here", quoted(word));
            self.problems.add_unknown(place, message, word, T::VARIANTS.iter().copied());
            None
        })
    }
}

pub fn compile(mut source: Source) -> Result<Compiled, Report> {
    if source.base.is_empty() {
        source.base = base_of(&source).map(|base| base.files).unwrap_or_default();
    }
    let module = read(&source)?;
    Ok(Compiled { module, source })
}

fn base_of(source: &Source) -> Option<Source> {
    let mentioning =
        source.files.iter().filter(|file| file.text.to_lowercase().contains("extends"));
    mentioning
        .filter_map(|file| {
            let (table, _) = parse_toml(&file.text);
            let (_, name) = table
                .get_ref()
                .iter()
                .find(|(key, _)| fields::spelling(key.get_ref()) == "extends")?;
            Source::built_in(name.get_ref().as_str()?.trim())
        })
        .next()
}

fn read(source: &Source) -> Result<Module, Report> {
    let files: Vec<&File> = source.base.iter().chain(&source.files).collect();
    let (problems, mut broken_lines) = (Problems::default(), Vec::new());
    let mut documents: Vec<_> = (files.iter().enumerate())
        .map(|(index, file)| parse(index, &file.text, &problems, &mut broken_lines))
        .collect();
    // This empty one is the bottom layer of every table that may be left out.
    documents.push(Spanned::new(0..0, DeValue::Table(DeTable::default())));
    let cx = Context {
        files,
        first_own_file: source.base.len(),
        problems,
        broken_lines,
        names: OnceCell::new(),
        bottom: Cell::new(Depth(MOST_LEVELS)),
    };
    let node = |(file, value)| Node { cx: &cx, file, value };
    let mut roots: Vec<Node> = documents.iter().enumerate().map(node).collect();
    let empty = Node { file: cx.first_own_file, ..roots.remove(roots.len() - 1) };
    let (base, own) = roots.split_at(cx.first_own_file);
    let mut reader = Reader { empty, entries: BTreeMap::new(), places: Places::default() };
    let module = Fields::over(&[own, base, &[empty]].concat())
        .read("the module", |root| reader.module(root));
    Checker { module: &module, places: &reader.places, problems: &cx.problems }.run();
    if cx.problems.count() == 0 { Ok(module) } else { Err(cx.problems.report(&cx.files)) }
}

/// Going on after errors keeps every one in memory, so in a very large file the first one ends it.
fn parse_toml(text: &str) -> (Spanned<DeTable<'_>>, Vec<toml::de::Error>) {
    const LARGEST_TO_RECOVER: usize = 256 << 10;
    match DeTable::parse(text) {
        Ok(table) => (table, Vec::new()),
        Err(_) if text.len() <= LARGEST_TO_RECOVER => DeTable::parse_recoverable(text),
        Err(first) => {
            let before = &text[..text.floor_char_boundary(first.span().unwrap_or_default().start)];
            let sound = DeTable::parse(&before[..before.rfind('\n').unwrap_or(0)]);
            (sound.unwrap_or_else(|_| Spanned::new(0..0, DeTable::default())), vec![first])
        }
    }
}

fn parse<'a>(
    file: usize,
    text: &'a str,
    problems: &Problems,
    broken_lines: &mut Vec<Place>,
) -> Spanned<DeValue<'a>> {
    let (table, errors) = parse_toml(text);
    for error in errors.iter().take(1000) {
        let bytes = error.span().unwrap_or_default();
        let at = text.floor_char_boundary(bytes.start);
        let line_end = text[at..].find('\n').map_or(text.len(), |length| at + length);
        let line =
            Place { file, bytes: text[..at].rfind('\n').map_or(0, |end| end + 1)..line_end + 1 };
        if !broken_lines.contains(&line) {
            let header = text[line.bytes.start..line_end].trim().trim_matches(['[', ']']);
            let hint = || {
                header
                    .parse::<Sort>()
                    .ok()
                    .map(|sort| format!("each of several starts with [[{sort}]]"))
            };
            problems.add_with_hint(&Place { file, bytes }, error.message(), hint);
            broken_lines.push(line);
        }
    }
    Spanned::new(0..0, DeValue::Table(table.into_inner()))
}

struct Reader<'a> {
    empty: Node<'a>,
    entries: BTreeMap<Sort, Vec<Entry<'a>>>,
    places: Places,
}

impl<'a> Reader<'a> {
    fn module(&mut self, root: &Fields<'a>) -> Module {
        let cx = root.cx;
        self.places.first_own_file = cx.first_own_file;
        let mut names = Names::default();
        for sort in Sort::all() {
            self.entries.insert(sort, names.enter(sort, tables(root, sort.into())));
        }
        cx.names.get_or_init(|| names);
        let id = identity(root);
        let title = single(root, "title", Node::name).unwrap_or_else(|| id.clone());
        let bottom = single(root, "levels", |node| node.number(1..=MOST_LEVELS).map(Depth));
        cx.bottom.set(bottom.unwrap_or(Depth(MOST_LEVELS)));
        let drawn = self.levels(root);
        let mut regions = self.each(Sort::Region, |_, fields| places::region(&title, fields));
        self.put_own_regions_first(&mut regions);
        regions.push(places::region(&title, &Fields::over(&[self.empty])));
        let mut endings = self.each(Sort::Ending, story::ending);
        if endings.is_empty() {
            endings.push(story::default_ending());
        }
        let hero = self.section(root, "hero");
        self.places.hero = hero.place.clone();
        let deepest_drawn = drawn.iter().map(|level| level.depth).max();
        let bottom = bottom.or(deepest_drawn).unwrap_or_default().max(Depth(1));
        Module {
            opening: single(root, "opening", |node| node.prose(story::LONGEST_PAGE))
                .unwrap_or_default(),
            goal: single(root, "goal", Node::message).unwrap_or_default(),
            bottom,
            levels: LevelPlan::main_way(bottom),
            hero: hero.read("[hero]", kinds::hero),
            tunes: self.section(root, "tunes").read("[tunes]", story::tunes),
            objects: self.each(Sort::Object, kinds::object),
            monsters: self.each(Sort::Monster, kinds::monster),
            traps: self.each(Sort::Trap, kinds::trap),
            fountains: self.each(Sort::Fountain, kinds::fountain),
            talks: self.each(Sort::Talk, story::talk),
            secrets: self.each(Sort::Secret, story::secret),
            pieces: self.each(Sort::Piece, places::piece),
            id,
            title,
            endings,
            regions,
            drawn,
        }
    }

    fn section(&self, root: &Fields<'a>, key: &'static str) -> Fields<'a> {
        Fields::over(&[root.all(key), vec![self.empty]].concat())
    }

    /// Reads every table of a sort. Monsters and objects take what they lack from their family.
    fn each<T>(&mut self, sort: Sort, read: impl Fn(&str, &Fields) -> T) -> Vec<T> {
        let has_families = matches!(sort, Sort::Monster | Sort::Object);
        let mut things = Vec::new();
        for Entry { id, layers } in &self.entries[&sort] {
            let (problems, place) = (&layers[0].cx.problems, layers[0].place());
            let problems_before = problems.count();
            let family = Fields::over(layers)
                .get("family", |node| has_families.then(|| node.reference(Sort::Family))?);
            let inherited = family
                .map_or(&[][..], |index| &self.entries[&Sort::Family][usize::from(index)].layers);
            things.push(Fields::over(&[layers, inherited].concat()).read(
                &format!("this {sort}"),
                |fields| {
                    fields.node("id");
                    has_families.then(|| fields.node("family"));
                    read(id, fields)
                },
            ));
            self.places.faulty.extend((problems.count() > problems_before).then(|| place.clone()));
            self.places.tables.entry(sort).or_default().push(place);
        }
        things
    }

    /// So that a module's own region wins a depth from one that it inherits.
    fn put_own_regions_first<T>(&mut self, regions: &mut [T]) {
        let is_inherited =
            |entry: &&Entry| entry.layers.iter().any(|layer| layer.cx.is_base(layer.file));
        let inherited = self.entries[&Sort::Region].iter().filter(is_inherited).count();
        regions.rotate_left(inherited);
        self.places.tables.entry(Sort::Region).or_default().rotate_left(inherited);
    }

    /// A module's own level replaces its base's.
    fn levels(&mut self, root: &Fields<'a>) -> Vec<DrawnLevel> {
        let mut levels: BTreeMap<Depth, (Node, DrawnLevel)> = BTreeMap::new();
        for table in tables(root, "level") {
            let depth = table.pairs().and_then(|_| {
                Fields::over(&[table]).get("depth", |node| {
                    node.cx.is_base(node.file).then(|| node.number(1..=MOST_LEVELS))?
                })
            });
            if depth.is_some_and(|depth| Depth(depth) > root.cx.bottom.get()) {
                continue;
            }
            let problems_before = root.cx.problems.count();
            let Some(level) = table.table("this level", |fields| Some(places::level(fields)))
            else {
                continue;
            };
            self.places
                .faulty
                .extend((root.cx.problems.count() > problems_before).then(|| table.place()));
            match levels.get(&level.depth) {
                _ if level.depth == Depth::default() => {}
                Some((earlier, _)) if !table.overrides(*earlier) => {
                    table.reject::<()>(format!(
                        "duplicate level: depth {} is drawn twice",
                        level.depth.0
                    ));
                }
                _ => drop(levels.insert(level.depth, (table, level))),
            }
        }
        self.places.levels = levels.values().map(|(table, _)| table.place()).collect();
        levels.into_values().map(|(_, level)| level).collect()
    }
}

/// Every `[[key]]`, in the order of the files, the base's first.
fn tables<'a>(root: &Fields<'a>, key: &'static str) -> Vec<Node<'a>> {
    let mut lists = root.all(key);
    lists.sort_by_key(|list| list.file);
    lists.into_iter().flat_map(Node::items).collect()
}

/// A key of the top level, which only one of the module's own files may set.
fn single<'a, T>(
    root: &Fields<'a>,
    key: &'static str,
    read: impl FnOnce(Node<'a>) -> Option<T>,
) -> Option<T> {
    for again in root.all(key).into_iter().skip(1).filter(|node| !root.cx.is_base(node.file)) {
        again.reject::<()>(format!("duplicate key: an earlier file already sets `{key}`"));
    }
    root.get(key, read)
}

fn identity(root: &Fields) -> String {
    single(root, "extends", |node| {
        let name = node.string()?;
        if root.cx.first_own_file == 0 {
            let message =
                format!("unknown module {}: only a built-in one can be extended", quoted(name));
            root.cx.problems.add_unknown(&node.place(), message, name, BUILT_IN);
        }
        Some(())
    });
    if root.node("id").is_none_or(|node| root.cx.is_base(node.file)) {
        root.complain("the module needs an `id` of its own, at the top of module.toml");
    }
    single(root, "id", Node::id).unwrap_or_default()
}
