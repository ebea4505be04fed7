//! What the signs on a board mean. Each must fit a column of the help.

catalogue! {
    sign_steady() => "standing still", "一直没动";
    sign_passing() => "queens come and go", "皇后来来去去";
    sign_bars() => "solutions found", "找到的解";
    sign_searched() => "searched", "已搜索";
    sign_unknown() => "not counted, so unknown", "尚未计数，情况不明";
    sign_busy_rows() => "rows being tried", "正在尝试的行";
    sign_busy_columns() => "columns being tried", "正在尝试的列";
    sign_arrived() => "just placed", "刚放下";
    sign_lifted() => "just lifted", "刚拿走";
}
