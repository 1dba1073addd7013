//! What `morabis dump` shows of dug dungeons.

use serde_json::Value;

use crate::rig::*;

#[test]
fn a_seed_always_gives_the_same_dungeon_and_dumping_stores_nothing() {
    let home = Home::new();
    let [one, again, other] =
        [1, 1, 2].map(|seed| home.run(&format!("dump --seed {seed}")).succeeded());
    assert!(one == again && one != other);
    assert!(!home.path("data").exists());
    let dump: Value = serde_json::from_str(&one).unwrap();
    assert_eq!(
        (&dump["module"], &dump["seed"], &dump["levels"][24]["depth"]),
        (&"mrbs1".into(), &1.into(), &25.into())
    );
    assert_eq!(dump["levels"][0]["monsters"], home.state_after("/t --seed 1", "")["monsters"]);
    assert!(dump["impassable"].as_str().unwrap().contains('#'));
}
