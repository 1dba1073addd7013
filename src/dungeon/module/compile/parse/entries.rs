//! Giving each `[[table]]` its id, and laying it over the base module's.

use super::{
    fields::Fields,
    names::{Names, STAND_IN},
    node::Node,
};
use crate::dungeon::module::compile::{problems::quoted, sort::Sort};

const MOST_KINDS: usize = 2000;

/// One `[[table]]`, over the base module's table of the same id if there is one.
pub struct Entry<'a> {
    pub id: String,
    pub layers: Vec<Node<'a>>,
}

/// Enters the tables of one sort, base module first.
pub fn enter<'a>(names: &mut Names, sort: Sort, tables: Vec<Node<'a>>) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = Vec::new();
    let rivals = if Sort::KINDS.contains(&sort) { &Sort::KINDS[..] } else { &[sort] };
    for (number, table) in tables.into_iter().filter(|table| table.pairs().is_some()).enumerate() {
        if rivals.iter().map(|rival| names.count(*rival)).sum::<usize>() >= MOST_KINDS {
            table.reject::<()>(format!("this {sort} is past the limit of {MOST_KINDS} kinds"));
            break;
        }
        let fields = Fields::over(&[table]);
        let id = fields.need("id", Node::id);
        let taken =
            rivals.iter().find_map(|rival| names.find(*rival, &id).map(|index| (*rival, index)));
        let id = match taken {
            Some((rival, index))
                if rival == sort && table.overrides(entries[usize::from(index)].layers[0]) =>
            {
                entries[usize::from(index)].layers.insert(0, table);
                continue;
            }
            Some((rival, _)) => {
                let message =
                    format!("duplicate id: {} is already used by another {rival}", quoted(&id));
                fields.get("id", |node| node.reject::<()>(message));
                String::new()
            }
            None => id,
        };
        // A table with no usable id is still read, for the sake of its other mistakes.
        let id = if id.is_empty() { format!("{STAND_IN}{number}") } else { id };
        names.insert(sort, id.clone(), entries.len() as u16);
        entries.push(Entry { id, layers: vec![table] });
    }
    entries
}
