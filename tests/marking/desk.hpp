#pragma once

#include "base/base64.hpp"
#include "marking/asking.hpp"

namespace marelle::marking {

/// A teacher's desk, driven through the protocol as the page drives it.
class Desk {
public:
    using Files = std::vector<std::pair<std::string, std::string>>;

    explicit Desk(const std::string& source) : exercise_(load(source)) { change("clear"); }

    /// An exercise whose `f` doubles, with these hidden tests.
    static std::string doubling(const std::string& secrets = "assert f(3) == 6") {
        return part("corr", "def f(x): return 2 * x") + part("tests", "assert f(2) == 4") +
               part("secrets", secrets);
    }

    static std::string load(const std::string& source) {
        return ask("load", found("mine", {{"exercise.py", source}})).at("exercise");
    }

    /// The content of a PDF stands for its checksum.
    static Json found(const std::string& name, const Files& files) {
        Json entries = Json::array();
        for (const auto& [path, content] : files) {
            entries.push_back({{"path", path}});
            if (path.ends_with(".pdf")) {
                entries.back()["checksum"] = content;
            } else if (path.ends_with(".zip")) {
                entries.back()["fault"] = "bad_zip";
            } else {
                entries.back()["base64"] = to_base64(content);
            }
        }
        return {{"name", name}, {"entries", entries}};
    }

    /// The reply, which may be a refusal; and one that must not be.
    Json attempt(const std::string& operation, Json request = Json::object()) const {
        request["exercise"] = exercise_;
        return ask(operation, std::move(request));
    }
    Json call(const std::string& operation, Json request = Json::object()) const {
        Json reply = attempt(operation, std::move(request));
        EXPECT_FALSE(reply.contains("failure")) << operation << ' ' << reply;
        return reply;
    }

    Json drop(const Files& files, const std::string& name = "export.zip") const {
        return call("class.add", found(name, files));
    }

    void change(const std::string& kind, Json fields = Json::object()) const {
        fields["change"] = kind;
        call("class.change", std::move(fields));
    }
    void edit(const std::string& name, const std::string& kind,
              Json fields = Json::object()) const {
        fields["row"] = line(name).at("row");
        change(kind, std::move(fields));
    }

    Json rows() const { return call("class.view").at("rows"); }
    Json line(const std::string& name) const {
        for (const Json& row : rows()) {
            if (row["name"] == name) {
                return row;
            }
        }
        throw std::runtime_error("no row called " + name + " in " + rows().dump());
    }
    Json pupil(const std::string& name) const {
        return call("class.pupil", {{"row", line(name).at("row")}});
    }

    void mark() const {
        for (const Json& row : rows()) {
            if (row["status"] == "waiting") {
                Json batch = call("class.begin", {{"row", row["row"]}});
                finish(batch);
                batch["edition"] = row["edition"];
                call("class.finish", batch);
            }
        }
    }

    /// As after a save, or when the engine restarts: nothing is left but the document.
    void reopen() const {
        const Json saved{{"text", call("class.save").at("text")}};
        change("clear");
        call("class.open", saved);
    }

    void correct(const std::string& source) {
        const std::string from = std::exchange(exercise_, load(source));
        call("class.carry", {{"from", from}});
    }

private:
    std::string exercise_;
};

}  // namespace marelle::marking
