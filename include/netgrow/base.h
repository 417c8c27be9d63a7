/**
 * Statuses, handles, and the rules that every function follows.
 *
 * A function that can fail takes a context first and returns a netgrow_status. On failure it leaves
 * a message in the context, sets each handle that it would have made to NULL, and changes nothing
 * else. Any such function can give NETGROW_ERROR_ARGUMENT for a NULL pointer that is not called
 * optional, NETGROW_ERROR_MEMORY, NETGROW_ERROR_CANCELLED and, if it uses threads,
 * NETGROW_ERROR_SYSTEM, and if it runs a callback, NETGROW_ERROR_CALLBACK. Its entry lists only its
 * other errors.
 *
 * A handle that arrives through an out-pointer is the caller's, to release with its `_free`
 * function, in any order and even after the context is gone. A pointer that a function returns is
 * borrowed from the handle that was asked. No function keeps a pointer to the caller's arrays or
 * strings. Getters accept NULL and then return 0 or NULL.
 *
 * In costs, n is the number of nodes and e the number of edges.
 */
#ifndef NETGROW_BASE_H
#define NETGROW_BASE_H

#include <stdint.h>

/** The release of these headers. netgrow_version() gives that of the library that is running. */
#define NETGROW_VERSION "0.3.0"
#define NETGROW_VERSION_MAJOR 0
#define NETGROW_VERSION_MINOR 3
#define NETGROW_VERSION_PATCH 0

/** For `#if`, to use a function only where the headers have it. */
#define NETGROW_VERSION_AT_LEAST(major, minor)                                                     \
    (NETGROW_VERSION_MAJOR > (major) ||                                                            \
     (NETGROW_VERSION_MAJOR == (major) && NETGROW_VERSION_MINOR >= (minor)))

#if defined(__GNUC__)
#define NETGROW_API __attribute__((visibility("default")))
#else
#define NETGROW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** How a call ended. Later releases may add errors, so compare with NETGROW_OK. */
typedef enum netgrow_status {
    NETGROW_OK = 0,
    NETGROW_ERROR_ARGUMENT = 1,  /**< an argument or option is not allowed */
    NETGROW_ERROR_DATA = 2,      /**< the network or sample does not suit the request */
    NETGROW_ERROR_FORMAT = 3,    /**< a file is malformed or ambiguous, or cannot hold the data */
    NETGROW_ERROR_IO = 4,        /**< a file cannot be opened, read or written */
    NETGROW_ERROR_MEMORY = 5,    /**< out of memory, or past the context's memory limit */
    NETGROW_ERROR_LIMIT = 6,     /**< past one of the other stated limits */
    NETGROW_ERROR_CANCELLED = 7, /**< the context's cancel flag is set */
    NETGROW_ERROR_SYSTEM = 8,    /**< a thread cannot be started */
    NETGROW_ERROR_CALLBACK = 9   /**< a model or a statistic of the caller's own has failed */
} netgrow_status;

/** Settings and the last error message; see context.h. */
typedef struct netgrow_context netgrow_context;

/** An immutable run of bytes; see bytes.h. */
typedef struct netgrow_bytes netgrow_bytes;

/** Named, typed and validated options; see options.h. */
typedef struct netgrow_options netgrow_options;

/** An immutable table of named, typed columns; see table.h. */
typedef struct netgrow_table netgrow_table;

/** An immutable network; see graph.h. */
typedef struct netgrow_graph netgrow_graph;

/**
 * The version of the library that is running.
 *
 * Result: static text such as "0.3.0".
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const char *netgrow_version(void);

/**
 * The name of a status, for a log or for the exceptions of a host.
 *
 * Result: static text such as "NETGROW_ERROR_MEMORY"; "unknown" for a number that is no status.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const char *netgrow_status_name(netgrow_status status);

#ifdef __cplusplus
}
#endif

#endif
