use super::*;
use crate::{
    base::cp437::Glyph,
    pc::{
        config::KeyRepeat,
        host::{Event, Forgetful},
        input::key::{Code, Key},
        speaker::SAMPLE_RATE,
        video::Attribute,
    },
};

/// Delivers events at the first frame on or after their millisecond, and notes what it is shown.
#[derive(Default)]
struct Bench {
    events: Vec<(u64, Event)>,
    samples: Vec<f32>,
    painted: Vec<usize>,
    snow: Vec<SnowDot>,
}

impl Host for Bench {
    fn frame(&mut self, view: View) -> Result<Vec<Event>, PowerOff> {
        let video = view.picture.video;
        self.painted.push(video.cells.iter().filter(|cell| **cell != Cell::BLANK).count());
        self.snow.extend(&video.snow);
        let due = self.events.extract_if(.., |(ms, _)| Ticks::from_millis(*ms) <= view.now);
        Ok(due.map(|(_, event)| event).collect())
    }

    fn sound(&mut self, samples: &[f32], _: bool) {
        self.samples.extend(samples);
    }
}

fn run<T>(
    config: Config,
    events: &[(u64, Event)],
    program: impl FnOnce(&mut Pc) -> T,
) -> (T, Bench) {
    let mut bench = Bench { events: events.to_vec(), ..Bench::default() };
    let result = program(&mut Pc::new(&mut bench, &mut Forgetful, config, Bindings::default()));
    (result, bench)
}

fn paint_everything(pc: &mut Pc) -> u64 {
    for spot in Spot::all() {
        pc.write(spot, Cell { glyph: Glyph(b'x'), attribute: Attribute::NORMAL }).unwrap();
    }
    let millis = pc.now().as_micros() / 1000;
    pc.delay(Ticks::from_millis(40)).unwrap();
    millis
}

/// The millisecond of each read in seven seconds, by a program that is busy for a while after each.
fn reads(pc: &mut Pc, busy_ms: u64) -> Vec<u64> {
    let mut times = Vec::new();
    while pc.read(Some(Ticks::from_millis(7000))).unwrap().is_some() {
        times.push(pc.now().as_micros() / 1000);
        pc.delay(Ticks::from_millis(busy_ms)).unwrap();
    }
    times
}

fn down(character: char) -> Event {
    Event::KeyDown(ScanCode(character.into()), Key::from(Code::Char(character)))
}

fn up(character: char) -> Event {
    Event::KeyUp(ScanCode(character.into()))
}

#[test]
fn a_full_screen_takes_each_machine_its_own_time() {
    for (speed, millis) in [(Speed::Xt, 251), (Speed::At8, 62), (Speed::At12, 41), (Speed::Max, 0)]
    {
        assert_eq!(run(Config { speed, ..Config::default() }, &[], paint_everything).0, millis);
    }
}

#[test]
fn a_slow_machine_is_seen_painting() {
    let (_, bench) = run(Config { speed: Speed::Xt, ..Config::default() }, &[], paint_everything);
    assert_eq!(bench.painted[..3], [132, 265, 397]);
}

#[test]
fn only_the_cga_snows_and_avoiding_it_is_slower() {
    let paint =
        |adapter, snow| run(Config { adapter, snow, ..Config::default() }, &[], paint_everything);
    let ((careless, snowy), (careful, clean)) =
        (paint(Adapter::Cga, true), paint(Adapter::Cga, false));
    // The beam is in the picture for 640×200 of every 912×262 dots.
    assert!((950..1150).contains(&snowy.snow.len()), "{}", snowy.snow.len());
    assert!(clean.snow.is_empty() && careful > careless + 10, "{careful} {careless}");
    for adapter in [Adapter::Mda, Adapter::Ega, Adapter::Vga] {
        assert!(paint(adapter, true).1.snow.is_empty());
        assert_eq!(paint(adapter, false).0, careless);
    }
}

#[test]
fn snow_falls_where_the_beam_is_and_not_where_the_cell_is() {
    let (_, bench) = run(Config { adapter: Adapter::Cga, ..Config::default() }, &[], |pc| {
        // Line 100 is the 162nd of the sweep. The write itself takes 300 dots.
        pc.delay(Ticks((162 * 912 + 24) * 840_000_000 / 14_318_180)).unwrap();
        pc.write(Spot::new(0, 0).unwrap(), Cell::BLANK).unwrap();
        pc.delay(Ticks::from_millis(50)).unwrap();
    });
    let dots: Vec<_> = bench.snow.iter().map(|s| (s.beam.dot / 8, s.beam.line, s.byte)).collect();
    assert_eq!(dots, [(40, 100, b' ')]);
}

#[test]
fn a_held_key_repeats_at_the_chosen_rate_at_every_speed() {
    for speed in [Speed::Xt, Speed::Max] {
        for (key_repeat, delay, count) in [(KeyRepeat::Fast, 250, 144), (KeyRepeat::Slow, 500, 51)]
        {
            let config = Config { speed, key_repeat, ..Config::default() };
            let (times, _) = run(config, &[(0, down('s')), (5020, up('s'))], |pc| reads(pc, 0));
            assert!((delay..delay + 18).contains(&(times[1] - times[0])), "{times:?}");
            assert_eq!(times.len(), count);
        }
    }
}

#[test]
fn frames_and_samples_do_not_drift_from_the_clock() {
    const SECONDS: u64 = 120;
    for (adapter, dots_per_second, dots_per_frame) in [
        (Adapter::Mda, 16_257_000, 882 * 370),
        (Adapter::Cga, 14_318_180, 912 * 262),
        (Adapter::Ega, 16_257_000, 744 * 364),
        (Adapter::Vga, 28_322_000, 900 * 449),
    ] {
        let (frame_start, bench) = run(Config { adapter, ..Config::default() }, &[], |pc| {
            // In steps that fit no frame and no sample.
            while pc.now() < Ticks::from_millis(SECONDS * 1000) {
                pc.delay(Ticks(1_000_003)).unwrap();
            }
            pc.frame_start.0
        });
        let frames = bench.painted.len() as u64;
        let by_the_crystal = frames * dots_per_frame * Ticks::PER_SECOND / dots_per_second;
        assert!(frame_start.abs_diff(by_the_crystal) <= frame_start / 10_000_000, "{adapter}");
        let samples = frame_start * u64::from(SAMPLE_RATE) / Ticks::PER_SECOND;
        assert!(samples.abs_diff(bench.samples.len() as u64) <= 1, "{adapter}");
    }
}

#[test]
fn a_key_held_for_minutes_keeps_its_beat() {
    for (key_repeat, delay, count) in [(KeyRepeat::Fast, 250, 3600), (KeyRepeat::Slow, 500, 1308)] {
        let (reads, _) = run(Config { key_repeat, ..Config::default() }, &[(0, down('s'))], |pc| {
            pc.read(None).unwrap();
            pc.delay(Ticks::from_millis(delay)).unwrap();
            let end = pc.now() + Ticks::from_millis(120_000 - 1);
            std::iter::from_fn(|| pc.read(Some(end)).unwrap()).count()
        });
        assert_eq!(reads, count, "{key_repeat}");
    }
}

#[test]
fn a_slow_program_reads_nothing_after_a_long_hold_ends() {
    let (times, _) =
        run(Config::default(), &[(0, down('6')), (5000, up('6'))], |pc| reads(pc, 150));
    assert!(times.len() > 25 && times.iter().all(|ms| *ms < 5017), "{times:?}");
}

#[test]
fn releasing_an_earlier_key_leaves_the_later_one_repeating() {
    let events = [(0, down('4')), (50, down('8')), (100, up('4')), (500, up('8'))];
    assert_eq!(run(Config::default(), &events, |pc| reads(pc, 0)).0.len(), 8);
}

#[test]
fn losing_the_focus_ends_the_repeat() {
    let events = [(0, down('6')), (100, Event::FocusLost)];
    assert_eq!(run(Config::default(), &events, |pc| reads(pc, 0)).0.len(), 1);
}

#[test]
fn dropped_input_stays_dropped_until_a_fresh_press() {
    let typed = Event::Typed(Code::Char('s').into());
    let held_in_a_window = [(0, down('s')), (3000, up('s')), (4000, down('s')), (4050, up('s'))];
    let held_in_a_terminal = [(0, typed), (500, Event::Echo), (540, Event::Echo), (4000, typed)];
    for events in [held_in_a_window, held_in_a_terminal] {
        let (times, _) = run(Config::default(), &events, |pc| {
            pc.read(None).unwrap();
            pc.drop_input();
            reads(pc, 0)
        });
        assert!(matches!(times[..], [4000..4020]), "{times:?}");
    }
}

#[test]
fn the_sixteenth_unread_key_is_lost_with_a_chirp_but_pasted_text_waits() {
    let unread = |events: Vec<Event>| {
        let events: Vec<_> = events.into_iter().map(|event| (0, event)).collect();
        let (times, bench) = run(Config::default(), &events, |pc| reads(pc, 0));
        let rises = bench.samples.windows(2).filter(|p| p[0] < 0.05 && p[1] >= 0.05).count();
        (times.len(), rises)
    };
    assert_eq!(unread([down('a'), up('a')].repeat(15)), (15, 0));
    // A sixteenth of a second at 1,760 Hz, and perhaps a swing of the cone after it.
    assert!(matches!(unread([down('a'), up('a')].repeat(16)), (15, 110 | 111)));
    assert_eq!(unread(vec![Event::Typed(Code::Char('a').into()); 100]), (100, 0));
}

#[test]
fn the_bell_rings_for_half_a_second_at_896_hertz() {
    let (_, bench) = run(Config::default(), &[], |pc| {
        pc.ring_bell();
        pc.delay(Ticks::from_millis(1000)).unwrap();
    });
    let rises = bench.samples.windows(2).filter(|p| p[0] < 0.05 && p[1] >= 0.05).count();
    assert!((448..=449).contains(&rises), "{rises}");
}

#[test]
fn a_held_key_that_does_nothing_ticks_only_once() {
    let press = Event::KeyDown(ScanCode(1), "z".parse().unwrap());
    let (reads, bench) = run(Config::default(), &[(0, press)], |pc| {
        let mut reads = 0;
        while pc.read(Some(Ticks::from_millis(2000))).unwrap().is_some() {
            pc.expect_answer();
            pc.answer_if_ignored();
            reads += 1;
        }
        reads
    });
    let last_sound = bench.samples.iter().rposition(|sample| *sample != 0.0).unwrap();
    assert!(reads > 5 && last_sound < bench.samples.len() / 10, "{reads} {last_sound}");
}
