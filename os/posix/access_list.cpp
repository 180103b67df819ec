#include "os/posix/access_list.hpp"

#include <filesystem>

#if defined(__linux__)

#include <sys/types.h>
#include <sys/xattr.h>

#include <cerrno>
#include <cstddef>
#include <optional>
#include <string>

namespace cardsteal::os {
namespace {

// Linux shows a list as an extended attribute, whose bytes can be copied as they are.
constexpr auto posix_list = "system.posix_acl_access";
constexpr auto nfs_list = "system.nfs4_acl";

// Empty if there is no list, and none at all if that cannot be told. Disks that have no lists say
// so in several ways.
template <class Get, class File>
std::optional<std::string> read_list(Get get, File file, const char* name) {
    ssize_t size = get(file, name, nullptr, 0);
    if (size < 0) {
        if (errno == ENODATA || errno == ENOTSUP || errno == ENOSYS || errno == EINVAL) return "";
        return std::nullopt;
    }
    std::string list(static_cast<std::size_t>(size), '\0');
    size = get(file, name, list.data(), list.size());
    if (size < 0) return std::nullopt;
    return list.substr(0, static_cast<std::size_t>(size));
}

// A new file may have got a list from its folder, which must go if the model has none. Only the
// owner may change a list, and on some disks root owns every file, so an equal one is left alone.
bool copy_list(const std::filesystem::path& model, int descriptor, const char* name) {
    const std::optional<std::string> wanted = read_list(getxattr, model.c_str(), name);
    if (!wanted) return false;
    if (read_list(fgetxattr, descriptor, name) == wanted) return true;
    if (wanted->empty()) return fremovexattr(descriptor, name) == 0;
    return fsetxattr(descriptor, name, wanted->data(), wanted->size(), 0) == 0;
}

}  // namespace

bool has_access_list(const std::filesystem::path& file) {
    const std::optional<std::string> list = read_list(getxattr, file.c_str(), posix_list);
    return !list || !list->empty();
}

bool copy_access_list(const std::filesystem::path& model, int descriptor) {
    return copy_list(model, descriptor, posix_list) && copy_list(model, descriptor, nfs_list);
}

}  // namespace cardsteal::os

#elif defined(__APPLE__)

#include <sys/acl.h>

#include <cerrno>
#include <memory>
#include <type_traits>

namespace cardsteal::os {
namespace {

using AccessList = std::unique_ptr<std::remove_pointer_t<acl_t>, int (*)(void*)>;

// After a call has given no list: whether there is none. ENOENT says so of a file that exists.
bool found_no_list() {
    return errno == ENOENT || errno == ENOTSUP || errno == ENOSYS || errno == EINVAL;
}

}  // namespace

bool has_access_list(const std::filesystem::path& file) {
    const AccessList list(acl_get_file(file.c_str(), ACL_TYPE_EXTENDED), acl_free);
    return list || !found_no_list();
}

bool copy_access_list(const std::filesystem::path& model, int descriptor) {
    AccessList list(acl_get_file(model.c_str(), ACL_TYPE_EXTENDED), acl_free);
    if (!list) {
        if (!found_no_list()) return false;
        // A new file may have got a list from its folder. An empty one takes its place.
        const AccessList inherited(acl_get_fd_np(descriptor, ACL_TYPE_EXTENDED), acl_free);
        if (!inherited) return found_no_list();
        list.reset(acl_init(0));
    }
    return list && acl_set_fd_np(descriptor, list.get(), ACL_TYPE_EXTENDED) == 0;
}

}  // namespace cardsteal::os

#else

namespace cardsteal::os {

bool has_access_list(const std::filesystem::path& /*file*/) { return false; }
bool copy_access_list(const std::filesystem::path& /*model*/, int /*descriptor*/) { return true; }

}  // namespace cardsteal::os

#endif
