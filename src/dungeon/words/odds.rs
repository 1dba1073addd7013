//! The odds of a fight, in words. The figures are the rules' own.

use crate::{
    base::text::counted,
    dungeon::{
        module::{Behavior, Condition, Trait},
        rules::{Attack, AttackKind, SeenMonster, View, WorstCase},
    },
};

pub fn the_heros(view: View, monster: SeenMonster) -> String {
    let kind = monster.kind();
    let (damage, chance) = match view.stats().can_load() {
        Ok(_) if kind.has(Trait::Deflects) => return "Your shots glance off.".to_owned(),
        Ok(_) => (view.stats().shot_damage(), monster.shot_chance()),
        Err(_) => (view.stats().melee_damage(), monster.melee_chance()),
    };
    let per_hit = damage - kind.armor;
    if per_hit <= 0 {
        return "You cannot get through its armor.".to_owned();
    }
    // One that is to rise again takes one more while it is down.
    let hits = (monster.hp() + per_hit - 1) / per_hit + i32::from(monster.will_rise_again());
    let heals = kind.has(Trait::Regenerates) || monster.is(Condition::Mending);
    let more = if heals && hits > 1 { " or more" } else { "" };
    format!("You need {}{more} to kill ({}% each).", counted(hits, "hit"), chance.0)
}

/// What gets past armor.
fn about_effects(worst: WorstCase) -> Vec<String> {
    let parts = [
        (worst.hp > 0).then(|| format!("up to {} past any armor", worst.hp)),
        (worst.turns_of_poison > 0).then(|| "poison".to_owned()),
        worst.sleeps.then(|| "sleep".to_owned()),
        worst.ends_the_game.then(|| "the end of the game".to_owned()),
    ];
    parts.into_iter().flatten().collect()
}

fn about_attack(monster: SeenMonster, attack: Attack) -> Option<String> {
    let damage = match (attack.least(), attack.most()) {
        (_, 0) => None,
        (least, most) if least == most => Some(most.to_string()),
        (least, most) => Some(format!("{least} to {most}")),
    };
    // A heavy blow has the effects of a plain one, which have been named.
    let is_heavy = matches!(attack.kind, AttackKind::Slam | AttackKind::Charge);
    let worst = if is_heavy { WorstCase::default() } else { WorstCase::of(attack.effects) };
    let parts = Vec::from_iter(damage.into_iter().chain(about_effects(worst)));
    let manner = match attack.kind {
        AttackKind::Blow => "",
        AttackKind::Slam => " in a slam",
        AttackKind::Charge => " in a charge",
        AttackKind::Shot => " in a shot",
    };
    let flanks = monster.kind().behavior == Behavior::Flanker;
    let chance = match monster.chance_to_hit_hero().0 {
        _ if attack.warns => String::new(),
        chance @ ..100 if flanks && attack.kind == AttackKind::Blow => {
            format!(" ({chance}%; 100% opposite a fellow)")
        }
        chance => format!(" ({chance}%)"),
    };
    (!parts.is_empty()).then(|| format!("{}{manner}{chance}", parts.join(" and ")))
}

pub fn the_monsters(monster: SeenMonster) -> String {
    let kind = monster.kind();
    let attacks = Attack::all(kind).filter_map(|attack| about_attack(monster, attack));
    let others = [
        (WorstCase::of_spell(kind), "by a spell"),
        (WorstCase::of(&kind.on_struck), "when struck"),
        (WorstCase::of(&kind.on_death), "when it dies"),
    ];
    let others = others.into_iter().filter_map(|(worst, when)| {
        let parts = about_effects(worst);
        (!parts.is_empty()).then(|| format!("{} {when}", parts.join(" and ")))
    });
    let does = Vec::from_iter(attacks.chain(others)).join(", ");
    let turn = format!("One turn can cost you {} HP.", monster.worst_turn());
    match (monster.fewest_hits_to_kill_hero(), monster.worst_turn()) {
        (Some(hits), _) => {
            format!("Does {does}, and at worst kills you in {}. {turn}", counted(hits, "hit"))
        }
        (None, 1..) => format!("Does {does}. {turn}"),
        (None, _) if Attack::all(kind).any(|attack| attack.most() > 0) => {
            "Cannot get through your armor.".to_owned()
        }
        (None, _) if does.is_empty() => "Deals no wounds.".to_owned(),
        (None, _) => format!("Does {does}."),
    }
}
