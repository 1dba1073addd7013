//! What comes out of the sound card.

use std::{thread, time::Duration};

use crate::rig::{
    desktop::Desktop,
    game::{Game, ROOM},
    linger,
    pulse::{Pulse, RATE},
    watch,
};

/// The median of short stretches, which the gaps of a busy machine leave alone.
fn pitch(samples: &[f32]) -> f64 {
    const PERIODS: usize = 6;
    let level = samples.iter().copied().fold(0.0, f32::max) / 3.0;
    let rises: Vec<f64> = (samples.windows(2).enumerate())
        .filter(|(_, pair)| pair[0] < level && pair[1] >= level)
        .map(|(n, pair)| n as f64 + f64::from((level - pair[0]) / (pair[1] - pair[0])))
        .collect();
    let mut spans = Vec::from_iter(rises.windows(PERIODS + 1).map(|run| run[PERIODS] - run[0]));
    spans.sort_by(f64::total_cmp);
    (PERIODS * RATE) as f64 / spans[spans.len() / 2]
}

#[test]
fn concert_a_is_heard_at_the_pitch_of_its_divisor() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let pulse = Pulse::start(&game);
    let _window = desktop.open(&mut game.command("testcard"));
    desktop.press("t");
    pulse.hears(RATE * 3 / 2);
    let hertz = pitch(&pulse.heard());
    println!("{hertz:.3} Hz");
    assert!((hertz - 440.13).abs() < 0.2, "{hertz}");
    assert_eq!(game.stderr(), "");
}

#[test]
fn with_the_volume_off_nothing_is_heard_until_it_is_turned_on() {
    for (options, keys) in [("--mute", "t"), ("", "v t")] {
        let (desktop, game) = (Desktop::start(), Game::on(ROOM));
        let pulse = Pulse::start(&game);
        let _window = desktop.open(&mut game.command(&format!("testcard {options}")));
        desktop.press(&format!("{keys} F12"));
        game.screenshot();
        pulse.listen_for(RATE);
        assert!(pulse.heard().iter().all(|sample| *sample == 0.0), "{options} {keys}");
        desktop.press("v t");
        pulse.hears(RATE / 10);
    }
}

#[test]
fn the_game_outlives_its_sound_server_without_spinning_and_finds_the_next() {
    let (desktop, game) = (Desktop::start(), Game::on(ROOM));
    let pulse = Pulse::start(&game);
    let window = desktop.open(&mut game.command("testcard"));
    desktop.press("t");
    pulse.hears(RATE / 10);
    drop(pulse);
    // The game lets go of a dead device after a while, but must not spin even until then.
    thread::sleep(Duration::from_millis(300));
    let look = |_| {
        thread::sleep(Duration::from_millis(10));
        window.process.is_asleep()
    };
    assert!((0..200).any(look), "some thread never sleeps");
    linger();

    let pulse = Pulse::start(&game);
    let is_heard = || {
        desktop.press("t");
        pulse.listen_for(RATE / 4);
        pulse.heard().iter().any(|sample| *sample != 0.0)
    };
    watch("sound from the new server", is_heard, |is_heard| *is_heard);
    window.quit();
    assert!(game.stderr().lines().count() <= 1, "{}", game.stderr());
}
