//! Saving solutions to a file.

use super::{Bytes, Count, Lang};
use crate::format::SolutionFormat;

catalogue! {
    save_solutions_title() => "Save the solutions", "保存这些解";
    saves_all_in_order() => "The solutions are written in order. Choose their form.", "按顺序写出每个解，请选择写法。";
    saves_the_distinct() => "The distinct solutions are written. Choose their form.", "写出每个本质不同的解，请选择写法。";
    saves_in_any_order() => "The solutions are written as they come. Choose their form.", "解按找到的先后写出，不编号，请选择写法。";
    saves_the_filtered() => "Only those that pass the filters are saved.", "只保存符合筛选条件的解。";
    of_about(form: &str, size: Bytes) => "{form} (about {size})", "{form}（约 {size}）";
    huge_file_title() => "That is a huge file", "文件会非常大";
    would_take(size: Bytes) => "All the solutions would take about {size}.", "全部的解大约要占 {size}。";
    size_is_unknown() => "The solutions have not been counted, so the file could fill the disk.", "解的个数还不知道，文件可能会写满磁盘。";
    only_the_first(n: Count, size: Bytes) => "Save the first {n} (about {size})", "只保存前 {n} 个（约 {size}）";
    all_of_them() => "Save them all", "全部保存";
    is_the_open_file(name: &str) => "{name} holds the open board. Choose another name.", "{name} 是正在编辑的棋盘文件，请换一个名字。";
    saving(name: &str, n: Count) => "Saving {name}: {n} so far. Esc cancels.", "正在保存 {name}：已写入 {n} 个。按 Esc 取消。";
    saving_of(name: &str, n: Count, all: Count) => "Saving {name}: {n} of {all}. Esc cancels.", "正在保存 {name}：{n} / {all}。按 Esc 取消。";
    still_saving() => "The solutions are still being saved. Wait for that, or cancel it with Esc.", "这些解还在保存。请稍等，或按 Esc 取消。";
    saved_solutions(n: Count, name: &str) => "Saved {n} solution{n:#} in {name}.", "已把 {n} 个解保存到 {name}。";
    export_cancelled() => "Cancelled. No file was written or changed.", "已取消，没有写入或改动任何文件。";
    export_failed(name: &str, why: &str) => "Could not save {name}: {why}. No file was written or changed.", "无法保存 {name}：{why}。没有写入或改动任何文件。";
}

impl Lang {
    pub fn form_of_solutions(self, format: SolutionFormat, size: Option<Bytes>) -> String {
        let form = self.pick(match format {
            SolutionFormat::Board => ("A picture of each board", "每个解一幅棋盘图"),
            SolutionFormat::Line => ("A line of columns for each", "每个解一行列号"),
            SolutionFormat::Json => ("A line of JSON for each", "每个解一行 JSON"),
            SolutionFormat::Matrix => ("A digit for each square", "每格一个数字"),
        });
        size.map_or(form.clone(), |size| self.of_about(&form, size))
    }
}
