//! What the signs on a board mean. Each must fit a column of the help.

catalogue! {
    sign_steady() => "standing still", "一直没动";
    sign_passing() => "queens come and go", "皇后来来去去";
    sign_arrived() => "just placed", "刚放下";
    sign_lifted() => "just lifted", "刚拿走";
}
