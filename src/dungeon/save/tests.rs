use std::{fs, sync::Arc};

use super::{Run, Saves};
use crate::{
    base::{
        dice::{Rng, Seed},
        grid::{Grid, Pos},
    },
    dungeon::{
        bot::{Bot, Credit, Style},
        generate,
        module::{MonsterId, ObjectId, SecretId, Terrain, compile::compile, source::Source},
        monkey,
        rules::Game,
        words::Log,
    },
    store::envelope::{self, Unreadable},
};

const DEEP_GAME: &[u8] = include_bytes!("../../../tests/fixtures/stored/1/mrbs1/current.sav");

#[test]
fn a_real_save_cut_at_any_length_or_with_a_bit_flipped_in_any_byte_is_refused() {
    let is_damaged =
        |file: &[u8]| matches!(envelope::open::<Run>(file), Err(Unreadable::Damaged { .. }));
    assert!(envelope::open::<Run>(DEEP_GAME).is_ok());
    let mut file = DEEP_GAME.to_vec();
    for at in 0..file.len() {
        assert!(is_damaged(&file[..at]), "cut at {at}");
        file[at] ^= 1 << (at % 8);
        assert!(is_damaged(&file), "flipped at {at}");
        file[at] = DEEP_GAME[at];
    }
}

#[test]
fn impossible_contents_under_a_right_checksum_are_set_aside_like_damage() {
    let good = envelope::open::<Run>(DEEP_GAME).unwrap().revive(None).unwrap();
    let forgeries: [fn(&mut Game); 9] = [
        |game| game.hero_mut().body.pos = Pos::new(99, 3),
        |game| game.hero_mut().body.max_hp = 0,
        |game| game.hero_mut().experience = -1,
        |game| game.level_mut().monsters[0].kind = MonsterId(5000),
        |game| game.level_mut().monsters[0].body.pos = Pos::new(-1, 0),
        |game| game.level_mut().objects[0].item.kind = ObjectId(5000),
        |game| game.level_mut().memory = Grid::filled(3, 3, Some(Terrain::Floor)),
        |game| game.knowledge_mut().secrets.push(SecretId(77)),
        |game| drop(game.other_levels_mut().pop_last()),
    ];
    for (number, forge) in forgeries.into_iter().enumerate() {
        let (folder, mut run) = (tempfile::tempdir().unwrap(), good.clone());
        forge(&mut run.game);
        fs::write(folder.path().join("current.sav"), envelope::seal(&run).unwrap()).unwrap();
        let loaded = Saves::open(folder.path()).unwrap().load(Some(&good.adventure())).unwrap();
        assert!(
            loaded.value.is_none() && loaded.troubles[0].contains("damaged-1"),
            "forgery {number}"
        );
    }
}

/// The deep game, stored with an edit to its module's first file.
fn folder_with_edited_module(edit: fn(&str) -> String) -> tempfile::TempDir {
    let (folder, mut run) =
        (tempfile::tempdir().unwrap(), envelope::open::<Run>(DEEP_GAME).unwrap());
    let mut source = Source::clone(&run.source);
    source.files[0].text = edit(&source.files[0].text);
    assert!(compile(source.clone()).is_err());
    run.source = source.into();
    fs::write(folder.path().join("current.sav"), envelope::seal(&run).unwrap()).unwrap();
    folder
}

#[test]
fn a_save_opens_although_its_module_would_fail_a_check() {
    let folder = folder_with_edited_module(|text| {
        format!("{text}\n[[piece]]\nid = 'doorless'\nmap = '###'")
    });
    let loaded = Saves::open(folder.path()).unwrap().load(None).unwrap();
    assert!(loaded.value.is_some() && loaded.troubles.is_empty());
}

#[test]
fn a_save_whose_module_is_not_understood_is_left_where_it_is() {
    let edits: [fn(&str) -> String; 2] =
        [|text| format!("edition = 99\n{text}"), |text| format!("weather = 'rain'\n{text}")];
    for edit in edits {
        let folder = folder_with_edited_module(edit);
        let error = Saves::open(folder.path()).unwrap().load(None).err().unwrap();
        assert!(format!("{error:#}").contains("update Morabis"), "{error:#}");
        assert!(folder.path().join("current.sav").exists());
    }
}

fn forgeries() -> usize {
    std::env::var("MORABIS_FORGERIES").map_or(400, |count| count.parse().unwrap())
}

/// Any byte of the game may be wrong. What is let through must then be safe to play.
#[test]
fn a_save_with_any_value_changed_is_refused_or_plays_on() {
    let good = envelope::open::<Run>(DEEP_GAME).unwrap().revive(None).unwrap();
    let (plain, mut rng, mut played) =
        (envelope::encode(&good.game), Rng::new(Seed(1), "forgery"), 0);
    let nearby = plain.len() - envelope::encode(good.game.clone().other_levels_mut()).len();
    for _ in 0..forgeries() {
        let mut forged = plain.clone();
        let span = if rng.within(0..=1) == 0 { 600 } else { nearby };
        forged[rng.within(0..=span)] = rng.pick(&[0, 1, 2, 3, 9, 60, 127, 250]).unwrap();
        let Some(mut game) = envelope::decode::<Game>(&forged)
            .ok()
            .and_then(|game| game.revive(good.game.module().clone()).ok())
        else {
            continue;
        };
        let mut bot = Bot::new(Style::Careful, Credit::Judged, game.seed());
        for _ in 0..30 {
            let events = bot.decide(game.view()).map(|command| bot.perform(&mut game, command).1);
            Log::default().narrate(game.view(), &events.unwrap_or_default());
        }
        played += 1;
    }
    assert!(played > 40);
}

/// The same for features, tags, branches, counters, events and factions.
#[test]
fn a_save_of_an_adventure_with_any_value_changed_is_refused_or_plays_on() {
    const TEXT: &str = include_str!("../../../tests/fixtures/everything.toml");
    let module = Arc::new(compile(Source::of_text(TEXT)).unwrap().module);
    let (mut rng, mut played) = (Rng::new(Seed(1), "forgery"), 0);
    let games = Vec::from_iter((0..8).filter_map(|seed| {
        let mut game = generate::new_game(module.clone(), Seed(seed), |_| {}).unwrap();
        monkey::play(&mut game, 60 * seed, &mut rng);
        game.view().is_playing().then(|| (envelope::encode(&game), game))
    }));
    for (plain, good) in games.iter().cycle().take(4 * forgeries()) {
        let mut forged = plain.clone();
        // Most of a save is squares, whose bytes come in long runs.
        let is_varied =
            |at: &usize| plain[at.saturating_sub(4)..=*at].iter().any(|it| *it != plain[*at]);
        let at = (0..20).map(|_| rng.within(0..=plain.len() - 1)).find(is_varied);
        forged[at.unwrap_or(0)] = rng.pick(&[0, 1, 2, 3, 9, 22, 23, 24, 60, 127, 250]).unwrap();
        let game = envelope::decode::<Game>(&forged).ok();
        if let Some(mut game) = game.and_then(|game| game.revive(good.module().clone()).ok()) {
            monkey::play(&mut game, 40, &mut rng);
            assert_eq!(game.validate(), Ok(()));
            played += 1;
        }
    }
    assert!(played > 200);
}

#[test]
fn an_impossible_game_is_stored_by_no_path_and_each_says_so() {
    let good = envelope::open::<Run>(DEEP_GAME).unwrap().revive(None).unwrap();
    let mut bad = good.clone();
    bad.game.hero_mut().body.max_hp = 0;
    let folder = tempfile::tempdir().unwrap();
    let saves = Saves::open(folder.path()).unwrap();
    saves.store_with_checkpoint(&good).unwrap();
    saves.note_progress(&bad);
    let in_background = (0..3000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        saves.take_failure()
    });
    for failure in [
        in_background,
        saves.store(&bad).err(),
        saves.store_with_checkpoint(&bad).err(),
        saves.go_back(&good, &bad).err(),
        saves.replace_with(&bad).err(),
    ] {
        assert!(failure.unwrap().to_string().contains("impossible hero"));
    }
    drop(saves);
    let names = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names = Vec::from_iter(names);
    names.sort();
    assert_eq!(names, ["checkpoint.sav", "current.sav", "lock"]);
    let loaded = Saves::open(folder.path()).unwrap().load(Some(&good.adventure())).unwrap();
    assert!(loaded.value.is_some() && loaded.troubles.is_empty());
}
