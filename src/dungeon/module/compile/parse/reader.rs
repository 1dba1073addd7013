//! Reading a whole module, table by table.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeMap,
};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    context::Context,
    dealer::{Dealer, Dealing},
    documents::document,
    entries::{self, Entry},
    fields::Fields,
    header,
    names::Names,
    node::Node,
    tables::{
        dealings, kinds,
        levels::{self, MOST_LEVELS, Roster},
        places, story, tactics,
    },
};
use crate::dungeon::module::{
    Depth, Edition, HeroKind, LevelPlan, Module, Region,
    compile::{
        locations::Locations,
        problems::{Problems, quoted},
        report::Report,
        sort::Sort,
    },
    source::Source,
};

/// With any problem, the module holds stand-ins and serves only to find more problems.
pub struct Parsed {
    pub module: Module,
    pub locations: Locations,
    pub problems: Problems,
    /// The most options of any deal, or 0 if nothing is left to the seed.
    pub largest_deal: usize,
    /// What was dealt, in words.
    pub dealt: String,
}

/// Gives up only on an unknown edition, of whose keys nothing true could be said.
pub fn parse(source: &Source, dealing: Dealing) -> Result<Parsed, Report> {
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
        own_files: &source.files,
        problems: &problems,
        broken_lines,
        names: OnceCell::new(),
        bottom: Cell::new(Depth(MOST_LEVELS)),
        level_ids: OnceCell::new(),
        tags: RefCell::default(),
        map_rows: RefCell::default(),
        dealer: Dealer::new(dealing),
        dealt_keys: RefCell::default(),
    };
    let node = |(file, value)| Node { cx: &cx, file, value };
    let mut roots: Vec<Node> = documents.iter().enumerate().map(node).collect();
    let empty = Node { file: cx.first_own_file, ..roots.remove(roots.len() - 1) };
    let (base, own) = roots.split_at(cx.first_own_file);
    let root = Fields::over(&[own, base, &[empty]].concat());
    let edition = header::edition(&root).ok_or_else(|| problems.report(source))?;
    problems.set_edition(edition);
    let mut reader = Reader { empty, entries: BTreeMap::new(), locations: Locations::default() };
    let module = root.read("the module", |root| reader.module(root, edition));
    let (named, map_rows) = (cx.names().found.take(), cx.map_rows.take());
    let locations = Locations { named, map_rows, ..reader.locations };
    let (largest_deal, dealt) = (cx.dealer.largest.get(), cx.dealer.account.take().join(", "));
    Ok(Parsed { module, locations, problems, largest_deal, dealt })
}

struct Reader<'a> {
    empty: Node<'a>,
    entries: BTreeMap<Sort, Vec<Entry<'a>>>,
    locations: Locations,
}

impl<'a> Reader<'a> {
    fn module(&mut self, root: &Fields<'a>, edition: Edition) -> Module {
        let cx = root.cx;
        self.locations.first_own_file = cx.first_own_file;
        let mut names = Names::default();
        self.entries
            .insert(Sort::Deal, entries::enter(&mut names, Sort::Deal, tables(root.all("deal"))));
        self.each(Sort::Deal, deal);
        // [[hero]] is one of several, and [hero] is the only one, or what they all have in common.
        let (heroes, common): (Vec<_>, Vec<_>) =
            root.all("hero").into_iter().partition(|node| node.value.get_ref().is_array());
        for sort in Sort::all().filter(|sort| *sort != Sort::Deal) {
            let lists = if sort == Sort::Hero { heroes.clone() } else { root.all(sort.into()) };
            self.entries.insert(sort, entries::enter(&mut names, sort, tables(lists)));
        }
        let ids = |entries: &Vec<Entry>| entries.iter().map(|entry| entry.id.clone()).collect();
        self.locations.ids = self.entries.iter().map(|(sort, all)| (*sort, ids(all))).collect();
        // These are read only as parts of their members.
        let families = self.entries[&Sort::Family].iter().map(|entry| entry.layers[0].place());
        self.locations.tables.insert(Sort::Family, families.collect());
        cx.names.get_or_init(|| names);
        let id = header::id(root);
        let title = root.single("title", Node::name).unwrap_or_else(|| id.clone());
        let bottom = root.single("levels", |node| node.number(1..=MOST_LEVELS).map(Depth));
        let roster = Roster::of(tables(root.all("level")), bottom);
        cx.bottom.set(roster.bottom);
        let mut levels = self.levels(&roster, cx.level_ids.get_or_init(|| roster.ids()));
        let mut regions = self.each(Sort::Region, |_, fields| places::region(&title, fields));
        self.put_own_regions_first(&mut regions, &mut levels);
        regions.push(places::region(&title, &Fields::over(&[self.empty])));
        let mut endings = self.each(Sort::Ending, story::ending);
        if endings.is_empty() {
            endings.push(story::default_ending());
        }
        let mut module = Module {
            edition,
            cover: header::cover(root),
            opening: root
                .single("opening", |node| node.prose(story::LONGEST_PAGE))
                .unwrap_or_default(),
            goal: root.single("goal", Node::message).unwrap_or_default(),
            bottom: roster.bottom,
            levels,
            heroes: self.heroes(&common),
            tunes: self.section(root, "tunes").read("[tunes]", story::tunes),
            objects: self.each(Sort::Object, kinds::object),
            monsters: self.each(Sort::Monster, kinds::monster),
            traps: self.each(Sort::Trap, kinds::trap),
            fountains: self.each(Sort::Fountain, kinds::fountain),
            talks: self.each(Sort::Talk, dealings::talk),
            secrets: self.each(Sort::Secret, dealings::secret),
            pieces: self.each(Sort::Piece, places::piece),
            id,
            title,
            endings,
            regions,
            features: self.each(Sort::Feature, kinds::feature),
            counters: self.each(Sort::Counter, story::counter),
            events: self.each(Sort::Event, story::event),
            factions: self.each(Sort::Faction, story::faction),
            substances: self.each(Sort::Substance, tactics::substance),
            perks: self.each(Sort::Perk, tactics::knack),
            properties: self.each(Sort::Property, tactics::property),
            encounters: self.each(Sort::Encounter, tactics::encounter),
            account: root
                .node("account")
                .map(|_| self.section(root, "account").read("[account]", dealings::account)),
            allies: self.section(root, "allies").read("[allies]", dealings::allies),
            tags: Vec::new(),
            source_to_deal: None,
        };
        module.tags = self.tags(cx);
        module
    }

    fn heroes(&mut self, common: &[Node<'a>]) -> Vec<HeroKind> {
        let places = self.locations.tables.entry(Sort::Hero).or_default();
        let several = self.entries[&Sort::Hero].iter().map(|entry| {
            let mut layers = [&entry.layers, common].concat();
            layers.sort_by_key(|layer| layer.cx.is_base(layer.file));
            Fields::over(&layers)
        });
        let mut all = Vec::from_iter(several);
        if all.is_empty() {
            all.push(Fields::merged(&[common, &[self.empty]].concat()));
        }
        places.extend(all.iter().map(|fields| fields.place.clone()));
        all.into_iter().map(|fields| fields.read("[hero]", kinds::hero)).collect()
    }

    /// Once all has been read that could give a tag, or ask for one.
    fn tags(&mut self, cx: &Context) -> Vec<String> {
        let entries = cx.tags.take().entries;
        for entry in entries.iter().filter(|entry| entry.given.is_none()) {
            let given = entries.iter().filter(|it| it.given.is_some()).map(|it| it.name.as_str());
            let message =
                format!("unknown tag {}: no legend gives it to a square", quoted(&entry.name));
            cx.problems.add_unknown(
                &entry.asked_for.clone().unwrap_or_default(),
                message,
                &entry.name,
                given,
            );
        }
        self.locations.asked_tags = entries.iter().map(|it| it.asked_for.is_some()).collect();
        let names;
        (names, self.locations.tags) = entries.into_iter().map(|it| (it.name, it.given)).unzip();
        names
    }

    fn section(&self, root: &Fields<'a>, key: &'static str) -> Fields<'a> {
        Fields::merged(&[root.all(key), vec![self.empty]].concat())
    }

    /// Reads every table of a sort. Monsters, objects and talks take what they lack from their family.
    fn each<T>(&mut self, sort: Sort, read: impl Fn(&str, &Fields) -> T) -> Vec<T> {
        let has_families = matches!(sort, Sort::Monster | Sort::Object | Sort::Talk);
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
    fn put_own_regions_first(&mut self, regions: &mut [Region], levels: &mut [LevelPlan]) {
        let is_inherited =
            |entry: &&Entry| entry.layers.iter().any(|layer| layer.cx.is_base(layer.file));
        let inherited = self.entries[&Sort::Region].iter().filter(is_inherited).count();
        for index in levels.iter_mut().filter_map(|level| level.region.as_mut()) {
            // A region that a level names takes only the depths that it asks for.
            if Fields::over(&self.entries[&Sort::Region][*index].layers).node("depths").is_none() {
                regions[*index].depths = Depth(1)..=Depth::default();
            }
            *index = (*index + regions.len() - inherited) % regions.len();
        }
        regions.rotate_left(inherited);
        self.locations.tables.entry(Sort::Region).or_default().rotate_left(inherited);
        self.locations.ids.entry(Sort::Region).or_default().rotate_left(inherited);
    }

    fn levels(&mut self, roster: &Roster<'a>, ids: &[String]) -> Vec<LevelPlan> {
        let mut plans = Vec::new();
        for ((number, table), id) in (1..).zip(&roster.tables).zip(ids) {
            let usual = LevelPlan {
                id: id.clone(),
                ..LevelPlan::on_main_way(Depth(number), roster.bottom)
            };
            self.locations.levels.push(table.map(Node::place));
            let Some(table) = *table else {
                plans.push(usual);
                continue;
            };
            let problems_before = table.cx.problems.count();
            plans.push(
                Fields::over(&[table]).read("this level", |fields| levels::read(fields, usual)),
            );
            self.locations
                .faulty
                .extend((table.cx.problems.count() > problems_before).then(|| table.place()));
        }
        levels::join_branches(&mut plans);
        plans
    }
}

fn deal(id: &str, fields: &Fields) {
    let options = fields.need("options", |node| node.list(|option| Some((option.id()?, option))));
    let count = fields.or("count", 1, |node| node.number(1..=options.len().max(1)));
    let dealt = fields.cx.dealer.draw(id, options.len(), count);
    for (index, (option, node)) in options.iter().enumerate() {
        if !fields.cx.dealer.note(option, dealt.contains(&index)) {
            node.reject::<()>("duplicate option: each has a name of its own, among all the deals");
        }
    }
}

/// Every `[[table]]` of these lists that is dealt, in the order of the files, the base's first.
fn tables(mut lists: Vec<Node>) -> Vec<Node> {
    lists.sort_by_key(|list| list.file);
    let tables = Vec::from_iter(lists.into_iter().flat_map(Node::items).map(Some));
    let mut rivals: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, table) in tables.iter().flatten().enumerate() {
        if let Some(name) = table.dealt_key("one-of").and_then(Node::id) {
            rivals.entry(name).or_default().push(index);
        }
    }
    let mut dealt = tables.clone();
    for (name, indices) in rivals {
        let Some(cx) = tables[indices[0]].map(|table| table.cx) else { continue };
        let winner = cx.dealer.draw(&name, indices.len(), 1)[0];
        cx.dealer.account.borrow_mut().push(format!("number {} of `{name}`", winner + 1));
        for loser in indices.iter().filter(|index| **index != indices[winner]) {
            dealt[*loser] = None;
        }
    }
    dealt.into_iter().flatten().collect()
}
