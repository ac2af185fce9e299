import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const ja: Translation<typeof en> = {
  no_title: "商品名がないため保留にしました。商品名を入力してください。",
  no_price: "「{title}」は価格がないため保留にしました。価格を入力してください。",
  zero_price: "「{title}」は価格が0のため保留にしました。価格を入力してください。",
  unreadable_price: "「{title}」は保留です。「{value}」を価格として読めません。金額を1つだけ入力してください。",
  ambiguous_price:
    "「{title}」は保留です。「{value}」は2通りに読めます。読み込みオプションで価格の表記を指定してください。",
  other_currency: "「{title}」は保留です。「{value}」は {currency} ではありません。{currency} で入力してください。",
  split_price: "「{title}」は保留です。価格「{value}」が2つのセルに分かれています。引用符で囲んでください。",
  no_parent: "「{title}」は保留です。親商品「{value}」がファイルにありません。すべての種類の商品を書き出してください。",
  sold_elsewhere: "「{title}」は外部サイトの商品のため保留です。提案するには通常の商品にしてください。",
  product_group: "「{title}」は価格のないグループ商品です。含まれる商品を個別に提案します。",
  not_purchasable: "「{title}」はショップで購入不可のため保留です。価格と状態を確認してください。",
  unpriced_variations: "「{title}」はバリエーションに価格がないため、1つの商品として提案します。",
  shared_id:
    "「{title}」は ID「{value}」が他の商品と同じため、1つの商品として扱います。別の商品なら ID を分けてください。",
  unreadable_value: "「{value}」は {field} として読めないため無視しました。記入例：{example}",
  bad_link: "「{title}」の画像またはリンク「{value}」はウェブアドレスではありません。https:// から入力してください。",
  extra_cells: "見出しよりセルが多い行です。区切り文字を含むセルは引用符で囲んでください。",
  cut_off_row: "ファイルがこの行の途中で終わっているため除外しました。書き出し直してください。",
  assumed_currency:
    "通貨の記載がないため {currency} として読み込みました。異なる場合は読み込みオプションで変更してください。",
  bad_option: "「{value}」は指定できません。読み込みオプションで変更してください。",
  file_unreadable: "アップロードしたファイルがサーバーにありません。もう一度アップロードしてください。",
  file_empty: "ファイルに商品がありません。書き出し直して、サイズを確認してください。",
  file_damaged:
    "{syntax} ファイルが{row, plural, =0 {} other {#行目付近で}}途切れているか破損しています。書き出し直してください。",
  foreign_file:
    "{kind, select, pdf {これは PDF です。} picture {これは画像です。} web_page {これはウェブページです。} orders {これは注文データです。} customers {これは顧客データです。} inventory {この在庫データには価格がありません。} old_workbook {古い形式か、パスワード付きのブックです。} other_workbook {この形式のブックは読み込めません。} other {これは商品データではありません。}}商品を CSV か XLSX で書き出してアップロードしてください。",
  archive_unclear:
    "圧縮ファイル内の商品データを特定できません（{files}）。展開して商品ファイルをアップロードしてください。",
  over_limit:
    "{limit, select, fileMegabytes {ファイルが {most, number} MB を超えています。} products {商品が{most, number}件を超えています。} other {ファイルの一部が上限を超えています（{limit}：{most, number}）。}}正しいファイルか確認し、不要な内容を除いてください。",
  columns_needed: "商品名と価格はどの列ですか？下で選んでください。",
  unknown_column: "ファイルに「{column}」列がありません。列を選び直してください。",
  currency_needed: "価格の通貨はどれですか？ファイルからは判断できませんでした。",
  currency_conflict:
    "{given} が選ばれていますが、価格は {found} です。価格は換算されないため、ファイルの通貨を選んでください。",
  nothing_live:
    "すべて非公開または保留のため、販売できる商品がありません。価格を付けて公開し、書き出し直してください。",
  replace_needed:
    "販売中の{live, number}件のうち{lost, number}件が販売されなくなります。ファイルが不完全な可能性があるため、確定前に変更内容を確認してください。",
  import_running: "別の取り込みを実行中です。完了してからお試しください。",
  interrupted: "取り込みが中断されました。変更はありません。やり直してください。",
  address_private:
    "{host} はプライベートアドレスのため読み込めません。公開アドレスを入力するか、ファイルをアップロードしてください。",
  address_unreachable: "{url} に接続できません。アドレスを確認し、後でお試しください。",
  address_status: "{url} がエラー {status} を返しました。後で試すか、ファイルをアップロードしてください。",
  shop_locked: "{url} はパスワードで保護されています。解除するか、ファイルをアップロードしてください。",
  shop_not_found:
    "{url} に Shopify・WooCommerce のショップや商品フィードが見つかりません。フィードのアドレスを入力するか、ファイルをアップロードしてください。",
  fault: "予期しないエラーで取り込みに失敗しました。変更はありません。原因はサーバーのログに記録されています。",
};
