//! Time and sound, as a script sees them.

use rustfft::{FftPlanner, num_complex::Complex};

use crate::rig::*;

const WALK: &str = "key x x x s left left up up x x right down 5 x x";

#[test]
fn one_seed_and_one_script_make_one_game_at_every_speed_on_every_adapter() {
    let digest = |options: &str| {
        Home::new().state_after(&format!("/t --seed 3 {options}"), WALK)["digest"].take()
    };
    let usual = digest("");
    for speed in ["4.77mhz", "8mhz", "12mhz", "max"] {
        for adapter in ["mda", "cga", "ega", "vga"] {
            assert_eq!(
                digest(&format!("--speed {speed} --adapter {adapter}")),
                usual,
                "{speed} {adapter}"
            );
        }
    }
    assert_ne!(Home::new().state_after("/t --seed 3", "key x")["digest"], usual);
}

fn micros_for(options: &str, verbs: &str) -> i64 {
    let home = Home::new();
    let mut player = home.start(&format!("/t --seed 3 {options}"));
    let before = player.number("clock_us");
    player.send(verbs).number("clock_us") - before
}

#[test]
fn a_usual_turn_takes_about_150_38_and_25_ms_and_none_unthrottled() {
    let verbs = "key right left\n".repeat(5);
    let [xt, at8, at12, max] = ["4.77", "8", "12", "max"]
        .map(|speed| micros_for(&format!("--speed {speed}"), &verbs) / 10);
    assert!((120_000..180_000).contains(&xt), "{xt}");
    assert!((xt - 4 * at8).abs() < 1000 && (xt - 6 * at12).abs() < 1000, "{xt} {at8} {at12}");
    assert_eq!(max, 0);
}

#[test]
fn a_wait_takes_the_same_time_at_every_speed() {
    assert_eq!(
        ["4.77", "max"].map(|speed| micros_for(&format!("--speed {speed}"), "wait 500")),
        [500_000; 2]
    );
}

#[test]
fn doing_without_snow_is_slower_on_the_cga_alone() {
    let help = |options: &str| micros_for(options, "key f1");
    assert!(help("--adapter cga --no-snow") > help("--adapter cga"));
    assert_eq!(help("--adapter ega --no-snow"), help("--adapter ega"));
}

fn recording(arguments: &str, script: &str) -> (Vec<f32>, f32) {
    let home = Home::new();
    let micros = home.state_after(&format!("{arguments} --wav out.wav"), script)["clock_us"]
        .as_f64()
        .unwrap();
    let mut reader = hound::WavReader::open(home.path("out.wav")).unwrap();
    let (rate, samples) = (
        reader.spec().sample_rate as f32,
        Vec::from_iter(reader.samples::<i16>().map(|sample| f32::from(sample.unwrap()))),
    );
    assert!((samples.len() as f64 / f64::from(rate) - micros / 1e6).abs() < 0.001);
    (samples, rate)
}

#[test]
fn a_440_hz_tone_sounds_at_the_pitch_of_its_divisor() {
    const POINTS: usize = 1 << 21;
    let (samples, rate) = recording("testcard", "key t\nwait 2000");
    let mut spectrum = Vec::from_iter(samples.iter().map(|sample| Complex::new(*sample, 0.0)));
    spectrum.resize(POINTS, Complex::default());
    FftPlanner::new().plan_fft_forward(POINTS).process(&mut spectrum);
    let peak = (0..POINTS / 2).max_by_key(|bin| spectrum[*bin].norm() as u64).unwrap();
    let pitch = peak as f32 * rate / POINTS as f32;
    assert!((pitch - 440.13).abs() < 0.05, "{pitch}");
}

#[test]
fn steps_are_silent_and_so_is_everything_with_the_volume_off() {
    let is_silent =
        |arguments, script| recording(arguments, script).0.iter().all(|sample| *sample == 0.0);
    assert!(is_silent("/t --seed 3", "key right left\nwait 300"));
    assert!(!is_silent("/t --seed 3", "key S\nwait 300"));
    assert!(is_silent("/t --seed 3", "key v S\nwait 300"));
    assert!(is_silent("--mute", "wait 1000"));
}

#[test]
fn a_key_that_does_nothing_gets_a_short_tick_on_any_screen() {
    let millis_of_sound = |program: &str, before: &str, verb: &str| {
        let script = format!("{before}\nwait 20000\n{verb}\nwait 300");
        let (samples, rate) = recording(program, &script);
        samples[19 * rate as usize..].iter().filter(|sample| **sample != 0.0).count() * 1000
            / rate as usize
    };
    for (program, before, verb) in [
        ("", "", "key f7"),
        ("/t", "key f1", "key z"),
        ("maze", "", "key z"),
        ("maze --size 5x5", "", "key enter"),
        ("numbers", "key ctrl+n", "key backspace"),
        ("numbers", "", "pad west"),
    ] {
        let millis = millis_of_sound(program, before, verb);
        assert!((10..80).contains(&millis), "{program}, {verb}: {millis}");
    }
    for (program, before, verb) in [
        ("maze", "", "key tab"),
        ("maze", "", "click 0 0"),
        ("maze --mute", "", "key z"),
        ("numbers", "key ctrl+n", "key 1"),
        ("maze", "key r a", "key left"),
    ] {
        assert_eq!(millis_of_sound(program, before, verb), 0, "{program}, {verb}");
    }
}

#[test]
fn the_turbo_key_steps_through_the_speeds_and_shows_each_for_a_moment() {
    let home = Home::new();
    let mut player = home.start("/t --seed 3 --speed 4.77");
    let turn = |player: &mut Player| {
        let before = player.number("clock_us");
        player.keys("right left").number("clock_us") - before
    };
    let slow = turn(&mut player);
    player.keys("f9").sees("8 MHz").send("wait 3000").does_not_see("MHz");
    assert!((3..=4).contains(&(slow / turn(&mut player))));
    assert_eq!(turn(player.keys("f9").sees("12 MHz").keys("f9")), 0);
    player.keys("f9").sees("4.77 MHz");
    assert!(!home.path("data/settings.toml").exists());
}

#[test]
fn the_disk_is_heard_as_a_game_is_dug_loaded_and_saved_unless_it_is_silenced() {
    let sound = |settings: &str, before: &str, work: &str| {
        let home = Home::new();
        home.write("data/settings.toml", settings);
        let script = format!("{before}\nwait 5000\nstate\n{work}\nwait 1000");
        let out = home.run_script("dos --seed 3 --wav out.wav", &script).succeeded();
        let micros = serde_json::from_str::<serde_json::Value>(&out).unwrap()["clock_us"].as_u64();
        let mut reader = hound::WavReader::open(home.path("out.wav")).unwrap();
        reader
            .seek((micros.unwrap() * u64::from(reader.spec().sample_rate) / 1_000_000) as u32)
            .unwrap();
        Vec::from_iter(reader.samples::<i32>().map(Result::unwrap))
    };
    let (digging, playing) = ("type morsetup\nkey enter", "type morabis /t\nkey enter s");
    let is_silent = |samples: Vec<i32>| samples.iter().all(|sample| *sample == 0);
    for (before, work) in [
        (digging, "key enter"),
        (&format!("{playing} Q\ntype morabis /t"), "key enter"),
        (playing, "key Q"),
    ] {
        let [with, without] =
            ["", "disk_sound = false"].map(|settings| sound(settings, before, work));
        let peak = with.iter().zip(without).map(|(with, without)| (with - without).abs()).max();
        assert!((500..16_000).contains(&peak.unwrap()), "{before}: {peak:?}");
    }
    assert!(is_silent(sound("disk_sound = false", digging, "key enter")));
    assert!(is_silent(sound("", &format!("{playing} v"), "key Q")));
}
