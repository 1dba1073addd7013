//! The page of all that has been learned, promised and borrowed.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::{
    base::text::{capitalised, counted},
    dungeon::{
        module::{Class, Depth},
        rules::{SeenAccount, View},
        words,
    },
    ui::{Role, widgets::viewer::Page},
};

pub fn page(view: View) -> Page {
    let mut page = Page::default();
    if let Some(account) = view.account() {
        add_account(&mut page, view, account);
    }
    add_secrets(&mut page, view);
    add_motives(&mut page, view);
    add_objects(&mut page, view);
    page
}

fn add_account(page: &mut Page, view: View, account: SeenAccount) {
    let SeenAccount { terms, owed, limit, respite, .. } = account;
    page.add("Your account", Role::Heading);
    let outlook = if owed > 0 { words::outlook(view, account, owed) } else { String::new() };
    page.add(
        &format!(
            "  You owe {owed}, and may borrow up to {limit}. Each new level adds {}%.",
            terms.interest.0
        ),
        Role::Text,
    );
    let next = Depth(view.deepest().0.saturating_add(1).min(view.bottom().0));
    let sums = terms
        .collectors_at(next)
        .take(3)
        .map(|it| format!("{} at {}", words::the_monster(view, it.monster), it.sum));
    let sums = Vec::from_iter(sums).join(", ");
    let lines = [
        (!sums.is_empty()).then(|| format!("Collectors: {sums}.")),
        (respite > 0).then(|| format!("None will come for {}.", counted(respite, "more level"))),
        (!outlook.is_empty()).then_some(outlook),
    ];
    for line in lines.into_iter().flatten() {
        page.add(&format!("  {line}"), Role::Text);
    }
    page.add("", Role::Text);
}

/// Headings come in the order of their names, and what has none comes last.
fn add_secrets(page: &mut Page, view: View) {
    let headings =
        BTreeSet::from_iter(view.listed_secrets().filter_map(|it| it.heading.as_deref()));
    for heading in headings.iter().copied().map(Some).chain([None]) {
        let secrets = view.listed_secrets().filter(|it| it.heading.as_deref() == heading);
        let texts = Vec::from_iter(secrets.filter_map(|it| it.text.as_deref()));
        if texts.is_empty() && !headings.is_empty() {
            continue;
        }
        page.add(heading.unwrap_or("What you have been told"), Role::Heading);
        texts.iter().for_each(|text| page.add_point(text));
        if texts.is_empty() {
            page.add("  Nothing yet. Some who live here will talk.", Role::Faint);
        }
    }
}

fn add_motives(page: &mut Page, view: View) {
    let dossiers = view.dossiers();
    if dossiers.is_empty() {
        return;
    }
    page.add("", Role::Text);
    page.add("Wants and fears", Role::Heading);
    if let truces @ 1.. = view.broken_truces() {
        page.add(
            &format!("  You have broken {}, and they all know it.", counted(truces, "truce")),
            Role::Warning,
        );
    }
    for dossier in dossiers {
        page.add_row(&capitalised(&view[dossier.kind].name), &words::about_dossier(&dossier));
    }
}

fn add_objects(page: &mut Page, view: View) {
    for class in Class::VARIANTS {
        let kinds = view.discoveries(*class);
        if kinds.is_empty() {
            continue;
        }
        let known = kinds.iter().filter(|kind| kind.known().is_some()).count();
        let heading = words::class_name(*class);
        page.add("", Role::Text);
        page.add(&format!("{heading}s: {known} of {} known", kinds.len()), Role::Heading);
        for kind in kinds {
            let name = capitalised(kind.name());
            match (kind.known(), kind.label()) {
                (Some(known), _) => {
                    page.add(&format!("  {name}. {}", known.description), Role::Text)
                }
                (None, Some(label)) => {
                    page.add(&format!("  {name}, which you call \"{label}\""), Role::Faint)
                }
                (None, None) => {}
            }
        }
    }
}
