// The header's constants, as bindgen writes them, go into its fields and calls without casts.
#![allow(dead_code, non_camel_case_types, non_snake_case, non_upper_case_globals)]
include!("bindings.rs");

fn main() {
    let size = std::mem::size_of::<match_rules>();
    unsafe {
        let mut rules: match_rules = std::mem::zeroed();
        assert_eq!(match_default_rules(&mut rules, size as _), MATCH_OK);
        rules.picking = MATCH_PICKING_TOGETHER;
        let mut game = std::ptr::null_mut();
        assert_eq!(match_start(2, 2, 1, 2, &rules, size as _, &mut game), MATCH_OK);
        assert_eq!(match_apply(game, MATCH_ACTION_PASS, -1, std::ptr::null(), 0, 0), MATCH_OK);
        match_free(game);
    }
    println!("The constants needed no casts.");
}
