use super::score::unused_name;
use super::*;

#[test]
fn a_name_is_unused_only_if_nothing_else_has_it() {
    assert_eq!(unused_name("f=lambda s:len(s)if s else 0", "f"), Some("f="));
    assert_eq!(unused_name("const go = s => s", "go"), Some("const go = "));
    assert_eq!(unused_name("my$f=sub{1}", "$f"), Some("my$f="));
    for used in ["f=s=>s&&f(s.slice(1))", "def f(s):return 1", "f=lambda s:eval('f')"] {
        assert_eq!(unused_name(used, "f"), None, "{used}");
    }
}

#[test]
fn characters_are_counted_only_in_utf_8() {
    assert_eq!(
        [Score::Bytes.of("×ç".as_bytes()), Score::Chars.of("×ç".as_bytes()), Score::Chars.of(b"\xd7\xe7!")],
        [4, 2, 3]
    );
}

#[test]
fn a_form_or_dims_alone_fixes_both_and_the_usual_convention_is_first() {
    let usual = Convention { form: Form::Text, dims: Dims::None, reply: Reply::Any };
    assert_eq!(
        (Convention::all(None, None, None)[0], Convention::all(None, None, Some(Reply::Any)).len()),
        (usual, 37)
    );
    assert_eq!(Convention::all(Some(Form::Grid), None, Some(Reply::Any)), [Convention { form: Form::Grid, ..usual }]);
    assert_eq!(
        Convention::all(None, Some(Dims::WFirst), Some(Reply::Any)),
        [Convention { dims: Dims::WFirst, ..usual }]
    );
}
