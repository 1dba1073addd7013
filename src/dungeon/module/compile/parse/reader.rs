//! Reading a whole module, table by table.

use std::{
    cell::{Cell, OnceCell},
    collections::BTreeMap,
};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    context::Context,
    documents::document,
    entries::{self, Entry},
    fields::Fields,
    header, kinds,
    names::Names,
    node::Node,
    places, story,
};
use crate::dungeon::module::{
    Depth, DrawnLevel, Edition, LevelPlan, Module,
    compile::{locations::Locations, problems::Problems, report::Report, sort::Sort},
    source::Source,
};

const MOST_LEVELS: u8 = 99;

/// With any problem, the module holds stand-ins and serves only to find more problems.
pub struct Parsed {
    pub module: Module,
    pub locations: Locations,
    pub problems: Problems,
}

/// Gives up only on an unknown edition, of whose keys nothing true could be said.
pub fn parse(source: &Source) -> Result<Parsed, Report> {
    let files = Vec::from_iter(source.all_files());
    let (problems, mut broken_lines) = (Problems::of(source), Vec::new());
    let mut documents: Vec<_> = (files.iter().enumerate())
        .map(|(index, file)| document(index, &file.text, &problems, &mut broken_lines))
        .collect();
    // This empty one is the bottom layer of every table that may be left out.
    documents.push(Spanned::new(0..0, DeValue::Table(DeTable::default())));
    let cx = Context {
        files,
        first_own_file: source.base.len(),
        problems: &problems,
        broken_lines,
        names: OnceCell::new(),
        bottom: Cell::new(Depth(MOST_LEVELS)),
    };
    let node = |(file, value)| Node { cx: &cx, file, value };
    let mut roots: Vec<Node> = documents.iter().enumerate().map(node).collect();
    let empty = Node { file: cx.first_own_file, ..roots.remove(roots.len() - 1) };
    let (base, own) = roots.split_at(cx.first_own_file);
    let root = Fields::over(&[own, base, &[empty]].concat());
    let edition = header::edition(&root).ok_or_else(|| problems.report(source))?;
    problems.set_edition(edition);
    let mut reader = Reader { empty, entries: BTreeMap::new(), locations: Locations::default() };
    let module = root.read("the module", |root| reader.module(root, edition, source));
    let locations = reader.locations;
    Ok(Parsed { module, locations, problems })
}

struct Reader<'a> {
    empty: Node<'a>,
    entries: BTreeMap<Sort, Vec<Entry<'a>>>,
    locations: Locations,
}

impl<'a> Reader<'a> {
    fn module(&mut self, root: &Fields<'a>, edition: Edition, source: &Source) -> Module {
        let cx = root.cx;
        self.locations.first_own_file = cx.first_own_file;
        let mut names = Names::default();
        for sort in Sort::all() {
            self.entries.insert(sort, entries::enter(&mut names, sort, tables(root, sort.into())));
        }
        cx.names.get_or_init(|| names);
        let id = header::id(root);
        let title = root.single("title", Node::name).unwrap_or_else(|| id.clone());
        let bottom = root.single("levels", |node| node.number(1..=MOST_LEVELS).map(Depth));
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
        self.locations.hero = hero.place.clone();
        let deepest_drawn = drawn.iter().map(|level| level.depth).max();
        let bottom = bottom.or(deepest_drawn).unwrap_or_default().max(Depth(1));
        Module {
            edition,
            cover: header::cover(root, source),
            opening: root
                .single("opening", |node| node.prose(story::LONGEST_PAGE))
                .unwrap_or_default(),
            goal: root.single("goal", Node::message).unwrap_or_default(),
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
        Fields::merged(&[root.all(key), vec![self.empty]].concat())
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
            self.locations
                .faulty
                .extend((problems.count() > problems_before).then(|| place.clone()));
            self.locations.tables.entry(sort).or_default().push(place);
        }
        things
    }

    /// So that a module's own region wins a depth from one that it inherits.
    fn put_own_regions_first<T>(&mut self, regions: &mut [T]) {
        let is_inherited =
            |entry: &&Entry| entry.layers.iter().any(|layer| layer.cx.is_base(layer.file));
        let inherited = self.entries[&Sort::Region].iter().filter(is_inherited).count();
        regions.rotate_left(inherited);
        self.locations.tables.entry(Sort::Region).or_default().rotate_left(inherited);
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
            self.locations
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
        self.locations.levels = levels.values().map(|(table, _)| table.place()).collect();
        levels.into_values().map(|(_, level)| level).collect()
    }
}

/// Every `[[key]]`, in the order of the files, the base's first.
fn tables<'a>(root: &Fields<'a>, key: &'static str) -> Vec<Node<'a>> {
    let mut lists = root.all(key);
    lists.sort_by_key(|list| list.file);
    lists.into_iter().flat_map(Node::items).collect()
}
