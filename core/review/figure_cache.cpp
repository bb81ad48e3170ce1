#include "core/review/figure_cache.h"

#include "core/base/text.h"
#include "core/features/fingerprint.h"
#include "core/io/file_source.h"
#include "core/io/file_writing.h"
#include "core/io/json_field.h"
#include "core/io/json_writer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace rw {
namespace {

/// Part of every key. Raise it when the same maths would give other figures, or entries change their form.
constexpr std::string_view cacheVersion = "figures 4\n";
constexpr qint64 largestEntryBytes = 16 << 20;

struct Entry {
    /// The Fingerprint::unit of the game that was simulated.
    Money unit = 1;
    AnalysisOptions options;
    Figures figures;
};

// Each of these lists what is stored of a value, for both reading and writing.

void storedFields(RtpPart &part, auto &&field)
{
    field("rule", part.rule);
    field("feature", part.feature);
    field("rtp", part.rtp);
    field("variant", part.variant);
}

void storedFields(FlowFigures &flow, auto &&field)
{
    field("from", flow.from);
    field("to", flow.to);
    field("plays", flow.playsPerRound);
}

void storedFields(CombinationFigures &combination, auto &&field)
{
    field("feature", combination.feature);
    field("rule", combination.rule);
    field("count", combination.count);
    field("hits", combination.hitsPerSpin);
    field("rtp", combination.rtp);
    field("variant", combination.variant);
    field("chance", combination.chance);
}

void storedFields(WinOdds &odds, auto &&field)
{
    field("top_kind", odds.top.kind);
    field("top_win", odds.top.win);
    field("top_chance", odds.top.chance);
    field("at_least", odds.atLeast);
}

void storedFields(RoundOdds &round, auto &&field)
{
    field("exact", round.exact);
    field("whole", round.whole);
    field("features", round.features);
    field("chances_exact", round.areChancesExact);
}

void storedFields(FeatureFigures &feature, auto &&field)
{
    field("start_chance", feature.startChance);
    field("plays", feature.playsPerRound);
    field("length", feature.meanLength);
    field("win", feature.meanWin);
    field("win_per_play", feature.meanWinPerPlay);
    field("simulated", feature.simulated);
}

void storedFields(Entry &entry, auto &&field)
{
    field("unit", entry.unit);
    field("wanted_error", entry.options.wantedError);
    field("patience", entry.options.patienceSeconds);
    field("sampling", entry.options.samplingSeconds);
    field("memory", entry.options.memoryBudget);
    field("exact", entry.figures.exact);
    field("rtp", entry.figures.rtp);
    field("rtp_is_exact", entry.figures.isRtpExact);
    field("rtp_exact", entry.figures.rtpFraction);
    field("rtp_error", entry.figures.rtpError);
    field("rtp_error_reliable", entry.figures.rtpErrorReliable);
    field("rounds", entry.figures.rounds);
    field("hit_frequency", entry.figures.hitFrequency);
    field("std_dev", entry.figures.stdDev);
    field("unmeasured_prizes", entry.figures.unmeasuredPrizes);
    field("base_rtp", entry.figures.baseRtp);
    field("max_win", entry.figures.maxWin);
    field("parts", entry.figures.parts);
    field("combinations", entry.figures.combinations);
    field("features", entry.figures.features);
    field("flows", entry.figures.flows);
    field("jackpot_share", entry.figures.jackpotShare);
    field("cap_chance", entry.figures.capChance);
    field("cut_short_chance", entry.figures.cutShortChance);
    field("distribution", entry.figures.distribution);
    field("round", entry.figures.round);
}

template <typename Value>
constexpr bool isOptionalValue = requires(Value value) { value.has_value(); };

/// The entries of long lists are lists of numbers, and an optional value is a list of one or none.
template <typename Value>
Json written(Value value)
{
    if constexpr (std::is_same_v<Value, WinChance>) {
        return Json::listOf(std::vector{Json(value.win), Json(value.probability)}, std::identity());
    } else if constexpr (std::is_same_v<Value, TailPoint>) {
        return written(std::vector{value.stakes, value.chance, value.win});
    } else if constexpr (isOptionalValue<Value>) {
        return written(value ? std::vector{*value} : std::vector<typename Value::value_type>());
    } else if constexpr (std::is_enum_v<Value>) {
        return Json(int(value));
    } else if constexpr (std::is_constructible_v<Json, Value>) {
        return Json(value);
    } else if constexpr (std::ranges::range<Value>) {
        return Json::listOf(value, written<typename Value::value_type>);
    } else {
        Json object = Json::object();
        storedFields(value, [&](const char *key, const auto &member) { object.add(key, written(member)); });
        return object;
    }
}

template <typename Value>
Value read(const Field &field)
{
    if constexpr (std::is_same_v<Value, WinChance>) {
        auto numbers = field.listOf([](const Field &each) { return each.decimal(); });
        numbers.resize(2);
        return {numbers[0].toWhole().value_or(0), numbers[1].toDouble()};
    } else if constexpr (std::is_same_v<Value, TailPoint>) {
        auto numbers = read<std::vector<double>>(field);
        numbers.resize(3);
        return {numbers[0], numbers[1], numbers[2]};
    } else if constexpr (isOptionalValue<Value>) {
        auto held = read<std::vector<typename Value::value_type>>(field);
        return held.empty() ? Value() : Value(std::move(held[0]));
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return field.string();
    } else if constexpr (std::is_same_v<Value, bool>) {
        return field.flag();
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        return Value(field.whole());
    } else if constexpr (std::is_floating_point_v<Value>) {
        return field.decimal().toDouble();
    } else if constexpr (std::ranges::range<Value>) {
        return field.listOf(read<typename Value::value_type>);
    } else {
        Value value;
        storedFields(value, [&]<typename Member>(const char *key, Member &member) {
            member = read<Member>(field.required(key));
        });
        return value;
    }
}

std::string checksum(const std::string &bytes)
{
    return QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

QString entryName(const Fingerprint &print)
{
    return QString::fromStdString(checksum(std::string(cacheVersion) + print.bytes) + ".json");
}

/// Covers the entry's name too, so that neither damage nor a misplaced file passes for figures.
std::string seal(const QString &name, const Json &entry)
{
    return checksum(name.toStdString() + formatJson(entry));
}

QDir userCache()
{
    const QString chosen = qEnvironmentVariable("REELWRIGHT_CACHE_DIR");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/reelwright"
                            : chosen;
}

std::optional<Entry> loadEntry(const QDir &folder, const QString &name)
{
    Faults faults;
    std::optional<JsonFile> file;
    try {
        file = parseJson(readFile(folder.filePath(name), largestEntryBytes), faults);
    } catch (const Error &) {
        return std::nullopt;
    }
    const Json *stored = file ? file->root.find("entry") : nullptr;
    if (!stored || Field(&file->root, {}, faults)["seal"].string() != seal(name, *stored))
        return std::nullopt;
    const auto entry = read<Entry>(Field(stored, {}, faults));
    return faults.empty() && entry.unit > 0 ? std::optional(entry) : std::nullopt;
}

void storeEntry(const QString &name, const Entry &entry)
{
    const Json stored = written(entry);
    const std::string text = formatJson(Json::object({{"seal", seal(name, stored)}, {"entry", stored}}));
    if (std::ssize(text) > largestEntryBytes || !QDir().mkpath(userCache().path()))
        return;
    try {
        writeFileAtomically(userCache().filePath(name), text);
    } catch (const Error &) {
        // A cache that cannot be written costs only time.
        return;
    }
}

/// The entry as it would be at another bet; nothing if a win would then be over the limit.
std::optional<Entry> rescaled(Entry entry, Money unit)
{
    Figures &figures = entry.figures;
    if (figures.maxWin / entry.unit > largestSpinWin / unit)
        return std::nullopt;
    figures.maxWin = figures.maxWin / entry.unit * unit;
    for (WinChance &win : figures.distribution)
        win.win = win.win / entry.unit * unit;
    if (figures.round) {
        figures.round->features.push_back(std::move(figures.round->whole));
        for (WinOdds &odds : figures.round->features) {
            if (__builtin_mul_overflow(odds.top.win / entry.unit, unit, &odds.top.win))
                return std::nullopt;
        }
        figures.round->whole = std::move(figures.round->features.back());
        figures.round->features.pop_back();
    }
    for (FeatureFigures &feature : figures.features) {
        feature.meanWin *= double(unit) / double(entry.unit);
        feature.meanWinPerPlay *= double(unit) / double(entry.unit);
    }
    return entry;
}

std::optional<Entry> findEntry(const Fingerprint &print, const AnalysisOptions &options)
{
    for (const QDir &folder : {QDir(":/figures"), userCache()}) {
        const std::optional<Entry> entry = loadEntry(folder, entryName(print));
        if (!entry || (options.wholeRound && !entry->figures.round))
            continue;
        // A run that stopped at its limit of time would stop there again.
        const double error = entry->figures.rtpError;
        if (entry->options.wantedError <= options.wantedError || (error > 0 && error <= options.wantedError))
            return rescaled(*entry, print.unit);
    }
    return std::nullopt;
}

/// The figures as if they had been worked out for these options.
Figures asAsked(Figures figures, const AnalysisOptions &options)
{
    if (!options.wholeRound) {
        figures.round.reset();
        for (CombinationFigures &combination : figures.combinations)
            combination.chance.reset();
    }
    return figures;
}

std::optional<Fingerprint> cacheKey(const Game &game, const AnalysisOptions &options)
{
    std::optional<Fingerprint> print = options.exactOnly || options.seed != 0 ? std::nullopt : fingerprint(game);
    for (const double stakes : print &&options.wholeRound ? options.thresholds : std::span<const double>())
        print->bytes += formatJson(Json(stakes));
    return print;
}

} // namespace

std::optional<Figures> cachedFigures(const Game &game, const AnalysisOptions &options)
{
    const std::optional<Fingerprint> print = cacheKey(game, options);
    const std::optional<Entry> entry = print ? findEntry(*print, options) : std::nullopt;
    return entry ? std::optional(asAsked(entry->figures, options)) : std::nullopt;
}

Figures analyseCached(const Game &game, const AnalysisOptions &options, Job &job)
{
    constexpr double worthKeeping = 0.5;
    const std::optional<Fingerprint> print = cacheKey(game, options);
    if (!print)
        return analyse(game, options, job);
    // With more time or memory than before, better figures may be in reach.
    if (const std::optional<Entry> entry = findEntry(*print, options);
        entry && entry->options.patienceSeconds >= options.patienceSeconds
        && entry->options.samplingSeconds >= options.samplingSeconds
        && entry->options.memoryBudget >= options.memoryBudget) {
        job.setProgress(1);
        return asAsked(entry->figures, options);
    }
    Figures figures = analyse(game, options, job);
    if (!figures.exact || figures.exactSeconds > worthKeeping || (figures.round && !figures.round->exact))
        storeEntry(entryName(*print), {print->unit, options, figures});
    return figures;
}

} // namespace rw
